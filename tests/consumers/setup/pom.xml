<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.pagewright.it</groupId>
  <artifactId>consumer-parent</artifactId>
  <version>1-SNAPSHOT</version>
  <packaging>pom</packaging>
  <description>Plugin versions and strict compiler flags, as a company's parent pom has them.</description>

  <modules>
    <module>testkit</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <pagewright.version>@project.version@</pagewright.version>
    <!-- A project whose libraries have annotations that no processor claims adds ",-processing". -->
    <lint>all</lint>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-runtime</artifactId>
        <version>${pagewright.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright.it</groupId>
        <artifactId>testkit</artifactId>
        <version>1-SNAPSHOT</version>
        <scope>test</scope>
      </dependency>
      <dependency>
        <groupId>com.h2database</groupId>
        <artifactId>h2</artifactId>
        <version>2.5.252</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.16.0</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <compilerArgs>
              <arg>-Xlint:${lint}</arg>
              <arg>-Werror</arg>
            </compilerArgs>
            <annotationProcessorPaths>
              <path>
                <groupId>dev.pagewright</groupId>
                <artifactId>pagewright-processor</artifactId>
                <version>${pagewright.version}</version>
              </path>
            </annotationProcessorPaths>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <proc>none</proc>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.6.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.5.0</version>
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
  </build>
</project>
