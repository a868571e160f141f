<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <groupId>dev.pagewright.it</groupId>
  <artifactId>readme</artifactId>
  <version>1-SNAPSHOT</version>
  <packaging>pom</packaging>

  <modules>
    <!-- Written by prebuild.groovy. It inherits nothing from here. -->
    <module>example</module>
    <module>tests</module>
  </modules>
</project>
