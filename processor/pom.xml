<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.mlir4j</groupId>
    <artifactId>mlir4j-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>mlir4j-processor</artifactId>
  <name>${project.artifactId}</name>
  <description>The annotation processor that compiles a dialect.</description>

  <properties>
    <javapoet.version>0.23.0</javapoet.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.mlir4j</groupId>
      <artifactId>mlir4j-schema</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>${javapoet.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <!-- The other jars that compiling a dialect needs, which the launcher keeps for `mlir4j config`. -->
            <id>tools</id>
            <phase>package</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/tools</outputDirectory>
              <resources>
                <resource>
                  <directory>${settings.localRepository}/com/palantir/javapoet/javapoet/${javapoet.version}</directory>
                  <includes>
                    <include>javapoet-${javapoet.version}.jar</include>
                  </includes>
                </resource>
                <resource>
                  <directory>${settings.localRepository}/org/jspecify/jspecify/${jspecify.version}</directory>
                  <includes>
                    <include>jspecify-${jspecify.version}.jar</include>
                  </includes>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
