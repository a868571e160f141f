<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pagewright</groupId>
    <artifactId>pagewright-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>pagewright-charts</artifactId>
  <name>Pagewright charts</name>
  <description>Shows answers as tables and charts, in clients that have MCP Apps.</description>

  <properties>
    <libraries.folder>${project.build.outputDirectory}/dev/pagewright/charts/internal</libraries.folder>
  </properties>

  <dependencies>
    <dependency>
      <!-- Provided, so that it never brings the SDK to an application that left it out. -->
      <groupId>dev.pagewright</groupId>
      <artifactId>pagewright-runtime</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- As dependencies, the WebJars would be served by any web framework that finds them. -->
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>generate-resources</phase>
            <goals>
              <goal>unpack</goal>
            </goals>
            <configuration>
              <overWriteReleases>true</overWriteReleases>
              <artifactItems>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>chart.js</artifactId>
                  <version>4.5.1</version>
                  <includes>**/chart.umd.min.js,**/LICENSE.md</includes>
                  <outputDirectory>${libraries.folder}/chart-js</outputDirectory>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                </artifactItem>
                <artifactItem>
                  <groupId>org.webjars.npm</groupId>
                  <artifactId>marked</artifactId>
                  <version>18.1.3</version>
                  <includes>**/marked.umd.js,**/LICENSE*</includes>
                  <outputDirectory>${libraries.folder}/marked</outputDirectory>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                </artifactItem>
              </artifactItems>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
