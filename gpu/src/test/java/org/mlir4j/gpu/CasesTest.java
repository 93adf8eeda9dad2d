package org.mlir4j.gpu;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.testing.TestCase;

/** Runs the MLIR files under {@code src/test/resources/cases}, a folder for each topic. */
class CasesTest {
  @TestFactory
  Stream<DynamicTest> cases() {
    return TestCase.in(Path.of("src/test/resources/cases", System.getProperty("cases", "")))
        .stream()
        .map(each -> DynamicTest.dynamicTest(each.name(), each::run));
  }
}
