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

  <artifactId>mlir4j-cli</artifactId>
  <description>The mlir4j command.</description>

  <dependencies>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-ods</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-pdl</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-gpu</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-fortran</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-testing</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit-junit6</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.code-intelligence</groupId>
      <artifactId>jazzer-junit</artifactId>
      <version>0.30.0</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
