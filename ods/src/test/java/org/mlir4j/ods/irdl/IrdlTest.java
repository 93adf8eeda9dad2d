package org.mlir4j.ods.irdl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.testing.TestCase;

class IrdlTest {
  private static final Path FOLDER = Path.of("src/test/resources/irdl");

  @TestFactory
  Stream<DynamicTest> casesWithGeoLoaded() {
    return TestCase.in(FOLDER).stream()
        .map(each ->
            DynamicTest.dynamicTest(
                each.name(),
                () -> {
                  Context context = Context.create().allowUnregistered(true);
                  Irdl.load(context.parse(FOLDER.resolve("geo.irdl")));
                  each.run(context);
                }));
  }

  @Test
  void definitionsReadBack() {
    TestCase.in(SourceFile.read(FOLDER.resolve("geo.irdl"))).getFirst().run();
  }

  @Test
  void whatCannotBeLoadedAddsNothing() {
    refuses("%c = irdl.c_pred \"true\"", "C++ predicate");
    refuses("%c = irdl.base \"!builtin.intger\"", "did you mean '!builtin.integer'");
    refuses("%c = irdl.any %p = irdl.parametric @d::@t<%c>", "has 0 parameter(s), not 1");
  }

  private static void refuses(String body, String message) {
    Context context = Context.create();
    ModuleOp module =
        context.parse("irdl.dialect @d { irdl.type @t irdl.operation @o { " + body + " } }");
    assertThatThrownBy(() -> Irdl.load(module))
        .isInstanceOf(MlirException.class)
        .hasMessageContaining(message);
    assertThat(context.catalog().type("d.t")).isNull();
  }
}
