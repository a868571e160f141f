<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.pagewright.it</groupId>
    <artifactId>consumer-parent</artifactId>
    <version>1-SNAPSHOT</version>
    <relativePath/>
  </parent>

  <artifactId>modules</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>model</module>
    <module>stock</module>
    <module>app</module>
  </modules>
</project>
