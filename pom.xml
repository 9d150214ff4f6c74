<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>ministream</groupId>
  <artifactId>ministream</artifactId>
  <version>1.0-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Build your own mini stream processor, stage by stage.</description>

  <!-- >>> instructor's edition: a workspace's pom is this file without such regions -->
  <modules>
    <module>stage-01-sources</module>
    <module>stage-02-keyby</module>
    <module>stage-03-watermarks</module>
    <module>stage-04-windows</module>
    <module>stage-05-to-08-stubs</module>
    <module>grader</module>
  </modules>
  <!-- <<< instructor's edition -->

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.compiler.proc>none</maven.compiler.proc>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- With -Dtest=OneTest the earlier stages have no such test, and that is fine. -->
    <surefire.failIfNoSpecifiedTests>false</surefire.failIfNoSpecifiedTests>
    <!-- The tests run in Maven's own JVM, which is faster than starting one for each stage. -->
    <forkCount>0</forkCount>
    <!-- >>> instructor's edition: a collector or a heap that these choose would clash with the grader's -->
    <surefire.excludedEnvironmentVariables>JAVA_TOOL_OPTIONS,_JAVA_OPTIONS,JDK_JAVA_OPTIONS</surefire.excludedEnvironmentVariables>
    <!-- <<< instructor's edition -->
    <junit.version>6.1.3</junit.version>
    <archunit.version>1.5.1</archunit.version>
    <assertj.version>3.27.7</assertj.version>
    <slf4j.version>2.0.20</slf4j.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>${junit.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-api</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>${assertj.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>${archunit.version}</version>
      <scope>test</scope>
    </dependency>
    <!-- ArchUnit warns unless SLF4J has a provider. -->
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>${slf4j.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <!-- A save in a stage changes none of its tests, so they are not compiled again. -->
                <fileExtensions>jar</fileExtensions>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>build-helper-maven-plugin</artifactId>
          <version>3.6.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
    <!-- >>> instructor's edition: the formatter runs at verify, and the grader's pom lints all modules -->
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <!-- The usual way to join strings is linked at run time, in each of de's short-lived JVMs. -->
          <compilerArgument>-XDstringConcat=inline</compilerArgument>
        </configuration>
        <executions>
          <!-- Here the stages' API and the test kit change too, so the tests follow every class. -->
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <fileExtensions>class,jar</fileExtensions>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <version>3.11.0</version>
        <configuration>
          <java>
            <includes>
              <include>src/*/java/**/*.java</include>
              <include>src/supplied/**/*.java</include>
              <include>src/test/shared/**/*.java</include>
            </includes>
            <googleJavaFormat>
              <!-- The last version that runs on Java 17. -->
              <version>1.28.0</version>
            </googleJavaFormat>
          </java>
        </configuration>
        <executions>
          <execution>
            <phase>pre-integration-test</phase>
            <goals>
              <goal>check</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
    <!-- <<< instructor's edition -->
  </build>

  <!-- >>> instructor's edition -->
  <profiles>
    <!-- No one version of the formatter runs on both Java 17 and Java 25. -->
    <profile>
      <id>newer-formatter</id>
      <activation>
        <jdk>[21,)</jdk>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <configuration>
              <java>
                <googleJavaFormat>
                  <version>1.30.0</version>
                </googleJavaFormat>
              </java>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- Mutation testing, as docs/figures.md runs it. -->
    <profile>
      <id>pit</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.pitest</groupId>
            <artifactId>pitest-maven</artifactId>
            <version>1.30.2</version>
            <dependencies>
              <dependency>
                <groupId>org.pitest</groupId>
                <artifactId>pitest-junit5-plugin</artifactId>
                <version>1.2.3</version>
              </dependency>
            </dependencies>
            <configuration>
              <!-- Each stage must reach it with its own tests. -->
              <mutationThreshold>95</mutationThreshold>
              <thresholdPrecision>1</thresholdPrecision>
              <targetTests>ministream.tests.*</targetTests>
              <!-- These judge the class files and the test kit, not what the stage does. -->
              <excludedTestClasses>*.ArchitectureTest,*.KitTest</excludedTestClasses>
              <!-- PIT stops endless loops itself, so the kit's watchdog stays out of its way. -->
              <jvmArgs>-Dministream.supervised=true</jvmArgs>
              <!-- A time-out counts as a kill, so a busy machine must not cause one. -->
              <timeoutConstant>10000</timeoutConstant>
              <outputFormats>HTML,CSV</outputFormats>
            </configuration>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
  <!-- <<< instructor's edition -->
</project>
