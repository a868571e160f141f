<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pagewright.it</groupId>
    <artifactId>consumer-parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <artifactId>model</artifactId>
  <description>Rows and a repository in a jar that knows nothing of Pagewright.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <proc>none</proc>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
