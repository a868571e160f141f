<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- The parent of the build, and not its child, which would force test libraries on its users. -->
  <groupId>dev.pagewright</groupId>
  <artifactId>pagewright-bom</artifactId>
  <version>0.1.0-SNAPSHOT</version>
  <packaging>pom</packaging>

  <name>Pagewright BOM</name>
  <description>The versions of Pagewright's artifacts, and of its optional libraries.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-annotations</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-api</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-charts</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-engine</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-processor</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-query</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-runtime</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-spring-ai-starter</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-spring-boot-starter</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>dev.pagewright</groupId>
        <artifactId>pagewright-sql</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.eclipse.jetty.ee11</groupId>
        <artifactId>jetty-ee11-servlet</artifactId>
        <version>12.1.15</version>
      </dependency>
      <dependency>
        <groupId>com.nimbusds</groupId>
        <artifactId>nimbus-jose-jwt</artifactId>
        <version>10.10</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.2.0</version>
        </plugin>
        <plugin>
          <!-- "mvn spotless:apply" looks for it in every module. -->
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <profile>
      <!-- "mvn -Prelease deploy" writes a Maven repository to release.folder, an absolute path. -->
      <id>release</id>
      <properties>
        <release.folder>${maven.multiModuleProjectDirectory}/target/release</release.folder>
        <altDeploymentRepository>folder::file:${release.folder}</altDeploymentRepository>
      </properties>
    </profile>
  </profiles>
</project>
