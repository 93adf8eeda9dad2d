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

  <artifactId>mlir4j-jvm</artifactId>
  <name>${project.artifactId}</name>
  <description>The JVM back end.</description>

  <properties>
    <!-- Generated code is tested under the JIT that runs it. -->
    <test.jit/>
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-linalg</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-llvm</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
