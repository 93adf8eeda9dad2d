<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mlir4j</groupId>
    <artifactId>mlir4j-dialect-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../dialect-parent</relativePath>
  </parent>

  <artifactId>mlir4j-capi</artifactId>
  <name>${project.artifactId}</name>
  <description>The C API, and the library that C programs link to.</description>

  <dependencies>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-jvm</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
