<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ministream</groupId>
    <artifactId>ministream</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>playground</artifactId>

  <!-- It can use each stage that the workspace has. No stage uses it. -->
  <profiles>
    <profile>
      <id>with-stage-01-sources</id>
      <activation><file><exists>${basedir}/../stage-01-sources/pom.xml</exists></file></activation>
      <dependencies>
        <dependency>
          <groupId>ministream</groupId>
          <artifactId>stage-01-sources</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>with-stage-02-keyby</id>
      <activation><file><exists>${basedir}/../stage-02-keyby/pom.xml</exists></file></activation>
      <dependencies>
        <dependency>
          <groupId>ministream</groupId>
          <artifactId>stage-02-keyby</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>with-stage-03-watermarks</id>
      <activation><file><exists>${basedir}/../stage-03-watermarks/pom.xml</exists></file></activation>
      <dependencies>
        <dependency>
          <groupId>ministream</groupId>
          <artifactId>stage-03-watermarks</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>with-stage-04-windows</id>
      <activation><file><exists>${basedir}/../stage-04-windows/pom.xml</exists></file></activation>
      <dependencies>
        <dependency>
          <groupId>ministream</groupId>
          <artifactId>stage-04-windows</artifactId>
          <version>${project.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
