package org.mlir4j.lsp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.xref.CrossReferences;

final class MlirServerTest {
  private static final String PROGRAM =
      """
      !t = i32
      #id = affine_map<(d0) -> (d0)>
      module @lib {
        func.func private @f(vector<4x!t>, vector<4x!t>)
      }
      func.func @f(%x: !t, %c: i1) -> !t {
        %p:2 = arith.addui_extended %x, %x : i32, i1
        cf.br ^late
      ^early:
        return %y : !t
      ^late:
        %y = arith.select %p#1, %x, %p#0 : i32
        cf.br ^early
      }
      func.func @g(%x: i32, %c: i1) -> i32 attributes {other = @lib::@f, map = #id} {
        %y = call @f(%x, %c) : (i32, i1) -> i32
        %r = scf.if %c -> i32 {
          %in = arith.addi %y, %y : i32
          scf.yield %in : i32
        } else {
          scf.yield %y : i32
        }
        return %r : i32
      }
      """;

  @AutoClose private final Editor editor = new Editor();

  MlirServerTest() throws IOException {}

  @Test
  void followsEachKindOfName() throws Exception {
    editor.open(PROGRAM);
    assertThat(editor.problems()).isEmpty();
    assertThat(editor.definition("return %|y")).containsExactly("12:%y");
    assertThat(editor.references("@f(%|x: !t")).containsExactly("7:%x", "7:%x", "12:%x");
    assertThat(editor.references("%|p:2")).containsExactly("12:%p", "12:%p");
    assertThat(editor.definition("br ^|late")).containsExactly("11:^late");
    assertThat(editor.references("!|t = "))
        .containsExactly("4:!t", "4:!t", "6:!t", "6:!t", "10:!t");
    assertThat(editor.definition("= #|id}")).containsExactly("2:#id");
    assertThat(editor.definition("call @|f")).containsExactly("6:@f");
    assertThat(editor.definition("@lib::@|f")).containsExactly("4:@f");
    assertThat(editor.references("private @|f")).containsExactly("15:@f");
    assertThat(editor.definition("arith.|select")).isEmpty();
    assertThat(editor.outline())
        .extracting(DocumentSymbol::getName)
        .containsExactly("@lib", "@f", "@g");
    assertThat(editor.outline().getFirst().getChildren())
        .extracting(DocumentSymbol::getName)
        .containsExactly("@f");
  }

  @Test
  void hovers() {
    editor.open(PROGRAM);
    assertThat(editor.hover("%|p#1")).contains("%p#1 : i1");
    assertThat(editor.hover("%|p:2")).contains("%p : i32, i1");
    assertThat(editor.hover("if %|c")).contains("%c : i1", "Argument 1");
    assertThat(editor.hover("call @|f")).contains("func.func @f(%x: !t, %c: i1) -> !t");
    assertThat(editor.hover("= #|id}")).contains("affine_map<(d0) -> (d0)>");
    assertThat(editor.hover("arith.|addi"))
        .contains(
            "(i32, i32) -> i32", "lhs", Context.create().catalog().op("arith.addi").summary());
    assertThat(editor.hover("} el|se")).isEmpty();
  }

  @Test
  void reportsEachErrorOnceAndNothingThatFollowsFromIt() throws Exception {
    editor.open(
        """
        !bad = vector<x>
        func.func @a(%x: i32, %f: f32) -> i32 {
          %one = arith.constnat 1 : i32
          %two = arith.addi %one, %nothing : i32
          %three = arith.addi %f, %f : f32
          %four = arith.muli %two, %f : i32 {open
          return %four : i32
        }
        func.func private @b(!bad)
        func.func @c(%x: i32) -> i64 {
          %nothing = arith.constant 1 : i32
          return %x : i32
        }
        """);
    assertThat(editor.problems())
        .containsExactlyInAnyOrder(
            "1:x", "3:arith.constnat", "4:%nothing", "5:arith.addi", "6:%f", "12:return");
    assertThat(editor.definition("addi %|one")).containsExactly("3:%one");
  }

  @Test
  void reportsEachCallOfNothing() throws Exception {
    editor.open("func.func @a() {\n  call @b() : () -> ()\n  call @c() : () -> ()\n  return\n}\n");
    assertThat(editor.problems()).containsExactly("2:call", "3:call");
  }

  @Test
  void pointsAtTheTextAndNotAtItsLocations() throws Exception {
    editor.open("func.func @a() -> i1 {\n  return loc(\"x.c\":9:9)\n}\n");
    assertThat(editor.problems()).containsExactly("2:return");
  }

  @Test
  void answersForTheNewestTextBeforeItIsChecked() throws Exception {
    editor.open(PROGRAM);
    editor.problems();
    editor.edit(
        "  cf.br ^late", "  %new = arith.constant 1.0 : f32\n  arith.addf %\n  cf.br ^late");
    assertThat(editor.complete("addf %|"))
        .contains("%new", "%p", "%x", "%c")
        .doesNotContain("%y", "%r");
    assertThat(editor.references("%|y = call")).containsExactly("20:%y", "20:%y", "23:%y");
    assertThat(editor.references("func @|f")).containsExactly("18:@f");
    assertThat(editor.problems()).containsExactly("9:%");
    editor.edit("  arith.addf %\n", "");
    assertThat(editor.problems()).isEmpty();
  }

  @Test
  void completesWhatIsInScope() {
    editor.open(PROGRAM);
    assertThat(editor.complete("yield %|y")).containsExactly("%y", "%c", "%x");
    assertThat(editor.complete("return %|r")).containsExactly("%r", "%y", "%c", "%x");
    assertThat(editor.complete("br ^|late")).containsExactlyInAnyOrder("^early", "^late");
    assertThat(editor.complete("call @|f")).containsExactlyInAnyOrder("@lib", "@f", "@g");
    assertThat(editor.complete("@lib::@|f")).containsExactly("@f");
    assertThat(editor.complete("-> !|t")).contains("!t");
    assertThat(editor.complete("  ret|urn %r")).startsWith("return");
    assertThat(editor.complete("-> i3|2")).containsExactly("i32");
    CompletionItem first = editor.items("arith.addi| %y").getFirst();
    assertThat(first.getLabel()).isEqualTo("arith.addi");
    assertThat(
            editor
                .documents
                .resolveCompletionItem(first)
                .join()
                .getDocumentation()
                .getRight()
                .getValue())
        .contains("lhs");
  }

  @Test
  void renamesByMeaning() {
    editor.open(PROGRAM);
    assertThat(editor.rename("%|p#1", "%pair")).isEqualTo(PROGRAM.replace("%p", "%pair"));
    assertThat(editor.rename("%|in =", "r")).isEqualTo(PROGRAM.replace("%in", "%r"));
    assertThat(editor.rename("call @|f", "a b"))
        .isEqualTo(PROGRAM.replace("func @f", "func @\"a b\"").replace("call @f", "call @\"a b\""));
    assertThatThrownBy(() -> editor.rename("%|in =", "y"))
        .hasMessageContaining("taken, on line 16");
    assertThatThrownBy(() -> editor.rename("%|y = call", "in")).hasMessageContaining("taken");
    assertThatThrownBy(() -> editor.rename("call @|f", "g")).hasMessageContaining("taken");
    assertThatThrownBy(() -> editor.rename("!|t = ", "a.b"))
        .hasMessageContaining("cannot be a name");
    editor.edit("arith.addi", "arith.typo");
    assertThatThrownBy(() -> editor.rename("%|y = call", "z")).hasMessageContaining("line 18");
    assertThat(editor.rename("return %|y", "z")).contains("return %z", "%y = call");
  }

  @Test
  void renamesASymbolInGenericForm() {
    editor.open(
        """
        "func.func"() <{function_type = () -> (), sym_name = "f"}> ({
          "func.call"() <{callee = @f}> : () -> ()
          "func.return"() : () -> ()
        }) : () -> ()
        """);
    assertThat(editor.rename("@|f", "@g")).contains("sym_name = \"g\"", "callee = @g");
  }

  @Test
  void countsUtf16AndKeepsChunksApart() throws Exception {
    String chunk =
        "func.func @f(%x: i32 {a.b = \"\u00e9\uD83D\uDE00\"}, %y: i32) -> i32 {\r\n  return %y : i32\r\n}\r\n";
    editor.open("\uFEFF" + chunk + "// -----\r\n" + chunk);
    assertThat(editor.problems()).isEmpty();
    assertThat(editor.definition("return %|y")).containsExactly("1:%y");
    editor.edit("%y: i32", "%z: i32");
    assertThat(editor.problems()).containsExactly("2:%y");
  }

  @Test
  void takesDialectsFromSettings() throws Exception {
    Function<Settings, Context> contexts =
        settings -> {
          if (!settings.dialects().isEmpty()) {
            throw MlirException.of("cannot read %s", settings.dialects());
          }
          return Context.create();
        };
    try (Editor own = new Editor(contexts, "{\"dialects\": [\"gone.td\"]}")) {
      own.open("\"my.op\"() : () -> ()");
      assertThat(own.messages.poll(60, TimeUnit.SECONDS)).contains("cannot read [gone.td]");
      assertThat(own.problems()).containsExactly("1:\"my.op\"");
      own.server
          .getWorkspaceService()
          .didChangeConfiguration(
              new DidChangeConfigurationParams(
                  JsonParser.parseString("{\"mlir4j\": {\"allowUnregistered\": true}}")));
      assertThat(own.problems()).isEmpty();
      own.server
          .getWorkspaceService()
          .didChangeConfiguration(
              new DidChangeConfigurationParams(
                  JsonParser.parseString("{\"mlir4j\": {\"dialects\": 3}}")));
      assertThat(own.messages.poll(60, TimeUnit.SECONDS)).contains("list of strings");
    }
  }

  /**
   * Whatever is cut out, there is an error exactly if the ordinary parser or the verifier finds
   * one.
   */
  @Test
  void agreesWithTheOrdinaryParser() {
    Context context = Context.create();
    Random random = new Random(1);
    for (int i = 0; i < 400; i++) {
      int start = random.nextInt(PROGRAM.length() - 8);
      String damaged =
          PROGRAM.substring(0, start)
              + (i % 10 == 0 ? "" : PROGRAM.substring(start + random.nextInt(8)));
      boolean valid = true;
      try {
        context.parse(damaged);
      } catch (MlirException _) {
        valid = false;
      }
      assertThat(
              CrossReferences.check(context, SourceFile.of("a", damaged), () -> false)
                  .errors()
                  .isEmpty())
          .as(damaged)
          .isEqualTo(valid);
    }
  }

  @Test
  void sketchesSkipOnlyWhatIsUnchanged() {
    Context context = Context.create();
    String text =
        IntStream.range(0, 500)
            .mapToObj("func.func @f%s() {\n  return\n}\n"::formatted)
            .collect(Collectors.joining());
    CrossReferences whole = CrossReferences.read(context, SourceFile.of("a", text));
    String edited = text.replace("@f7() {\n", "@f7() {\n  call @f499() : () -> ()\n");
    CrossReferences sketch =
        whole.sketch(context, SourceFile.of("a", edited), edited.lastIndexOf("return"));
    assertThat(sketch.errors()).isEmpty();
    assertThat(sketch.ops()).hasSizeLessThan(700);
    assertThat(sketch.opAt(edited.lastIndexOf("return")).op().opName()).isEqualTo("func.return");
    assertThat(sketch.definitionOf(sketch.mentionAt(edited.indexOf("@f499"))).start())
        .isEqualTo(edited.lastIndexOf("@f499"));
    assertThatThrownBy(() -> CrossReferences.check(context, whole.source(), () -> true))
        .isInstanceOf(CancellationException.class);
  }
}
