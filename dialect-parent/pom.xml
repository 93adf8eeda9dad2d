<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mlir4j</groupId>
    <artifactId>mlir4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mlir4j-dialect-parent</artifactId>
  <packaging>pom</packaging>
  <name>${project.artifactId}</name>
  <description>The parent of the modules that are compiled with the dialect processor.</description>

  <dependencies>
    <!-- Maven orders modules by their dependencies alone, not by their processor paths. -->
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-processor</artifactId>
      <version>${project.version}</version>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.mlir4j</groupId>
              <artifactId>mlir4j-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
