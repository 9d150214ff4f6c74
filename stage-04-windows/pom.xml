<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>ministream</groupId>
    <artifactId>ministream</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>stage-04-windows</artifactId>

  <dependencies>
    <dependency>
      <groupId>ministream</groupId>
      <artifactId>stage-03-watermarks</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>ministream</groupId>
      <artifactId>stage-01-sources</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>
  <build>
    <plugins>
      <!-- The code that no exercise needs to read has source folders of its own. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>add-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/supplied/api</source>
                <source>src/supplied/runtime</source>
                <source>src/supplied/aggregators</source>
                <source>src/supplied/counts</source>
                <source>src/supplied/triggers</source>
                <source>src/supplied/sessions</source>
                <source>src/supplied/slices</source>
                <source>src/supplied/snapshots</source>
              </sources>
            </configuration>
          </execution>
          <!-- The oracle, which the tests share with de. -->
          <execution>
            <id>shared</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/test/shared</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
