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

  <artifactId>pagewright-consumer-tests</artifactId>
  <packaging>pom</packaging>
  <name>Pagewright consumer tests</name>
  <description>Builds the projects beside it as users would. It is not published.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- The quick projects. .ci/steps/consumers builds each other folder with an invoker.properties. -->
    <invoker.test>setup,readme</invoker.test>
    <invoker.localRepositoryPath>${project.build.directory}/it-repository</invoker.localRepositoryPath>
    <hibernate.version>7.4.15.Final</hibernate.version>
    <spring-boot.version>4.2.0</spring-boot.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.pagewright</groupId>
      <artifactId>pagewright-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.pagewright</groupId>
      <artifactId>pagewright-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.pagewright</groupId>
      <artifactId>pagewright-charts</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>consumer-projects</id>
      <activation>
        <property>
          <name>!skipTests</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <executions>
              <execution>
                <id>install-for-consumers</id>
                <goals>
                  <goal>install</goal>
                </goals>
              </execution>
              <execution>
                <id>build-consumers</id>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <projectsDirectory>${project.basedir}</projectsDirectory>
                  <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
                  <settingsFile>settings.xml</settingsFile>
                  <mergeUserSettings>true</mergeUserSettings>
                  <goals>
                    <goal>verify</goal>
                  </goals>
                  <streamLogsOnFailures>true</streamLogsOnFailures>
                  <properties>
                    <pagewright.root>${project.basedir}/../..</pagewright.root>
                    <pagewright.version>${project.version}</pagewright.version>
                    <!-- These JVMs live for seconds, and the optimising compiler only slows them. -->
                    <argLine>-XX:TieredStopAtLevel=1</argLine>
                  </properties>
                  <mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</mavenOpts>
                  <scriptVariables>
                    <repositoryRoot>${project.basedir}/../..</repositoryRoot>
                  </scriptVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
