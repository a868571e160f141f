<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pagewright.it</groupId>
    <artifactId>consumer-parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <artifactId>app</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.pagewright</groupId>
      <artifactId>pagewright-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.pagewright</groupId>
      <artifactId>pagewright-charts</artifactId>
      <version>${pagewright.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.pagewright.it</groupId>
      <artifactId>stock</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.pagewright.it</groupId>
      <artifactId>testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.11.0</version>
        <executions>
          <execution>
            <!-- The test starts the application with these jars and no others. -->
            <phase>process-classes</phase>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <outputFile>${project.build.directory}/libraries.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <useModulePath>false</useModulePath>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
