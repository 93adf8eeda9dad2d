package org.mlir4j.ods.tablegen;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;

class RecordsTest {
  private static final String PRELUDE =
      """
      #ifndef GUARD
      #define GUARD
      /* a /* nested */ comment */
      class Base<int n = 2, string s = "d" # n> { int N = n; string S = s; int Twice = !mul(N, 2); string Me = NAME; bits<8> B = n; }
      class Fact<int n> { int v = !if(!le(n, 1), 1, !mul(n, Fact<!sub(n, 1)>.v)); }
      class Tag<string t> { string T = t; }
      def o; def p;
      defvar g = [1, 2, 3];
      deftype L = list<int>;
      defset list<Base> All = {
        def A : Base { let N = 5; let B{7-6} = 0b10; let B{0} = 1; }
        let S = "outer" in def B : Base<s = "x", n = 1>;
      }
      multiclass M<int k> { def _a : Base<k>; def pre # NAME : Base; if !eq(k, 3) then def _three : Base; else { def _other : Base; } }
      multiclass MM<int k> : M<k> { defm _in : M<3>; foreach i = 0...1 in def _ # i : Base<i>; }
      let N = 7 in defm X : MM<1>, Tag<"t">;
      #else
      def Never;
      #endif
      """;

  private static Records read(String text) {
    return Records.read(Context.create(), SourceFile.of("t.td", text), List.of(), Set.of());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          int | A.Twice | 10
          string | A.S # B.S # A.Me | "d2outerA"
          bits<8> | A.B | { 1, 0, 0, 0, 0, 0, 1, 1 }
          bits<4> | {1, 0b01, A.B{7}} | { 1, 0, 1, 1 }
          int | !add(X_in_three.Twice, Fact<5>.v) | 134
          L | g # g[2...1] # g[0,] | [1, 2, 3, 3, 2, 1]
          string | "x" # g # 1 | "xg1"
          list<Base> | All | [A, B]
          list<Tag> | !instances<Tag>("_a$") | [X_a, X_in_a]
          string | !subst("a", "bb", "ban") # !substr("hello", 1, 3) # !toupper("x") # !interleave(g, "-") | "bbbnellX1-2-3"
          L | !filter(x, !range(10, 0, -3), !gt(x, 1)) | [10, 7, 4]
          int | !foldl(0, !foreach(x, g, !shl(x, 1)), t, x, !add(t, x)) | 12
          dag | !con((o:$n 1:$a, $b), (o "s":$c)) | (o:$n 1:$a, ?:$b, "s":$c)
          dag | !setdagarg(!dag(p, g, ["x", ?, "z"]), "z", 5) | (p 1:$x, 2, 5:$z)
          dag | !foreach(x, (o o, (o p)), !subst(o, p, x)) | (p p, (p p))
          L | [!isa<Tag>(A), !isa<Tag>(X_a), !exists<Base>("nope"), !exists<Base>("preX"), !match("abc", "^a.c$")] | [0, 1, 0, 1, 1]
          int | !cond(!empty(g): !div(1, 0), true: !find("abcabc", "c", 3)) | 5
          L | !listremove(!listflatten([[1, 2], !listsplat(3, 2)]), [2]) | [1, 3, 3]
          Base | !cast<Base>("A") | A
          """)
  void evaluates(String type, String value, String expected) {
    assertThat(
            Values.show(
                requireNonNull(
                        read(PRELUDE + "def R { " + type + " x = " + value + "; }").find("R"))
                    .get("x")))
        .isEqualTo(expected);
  }

  @Test
  void namesWhatMulticlassesMake() {
    assertThat(read(PRELUDE).instancesOf("Tag"))
        .map(Def::name)
        .containsExactly("X_a", "preX", "X_other", "X_in_a", "preX_in", "X_in_three", "X_0", "X_1");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          class Base; def A : Bsae; | 1:21 | did you mean 'Base'
          def A { int x = "s"; } | 1:13 | a value of type int
          def A { int x; int y = x; let x = y; } | 1:31 | depends on itself
          def A { let x = 1; } | 1:13 | no field 'x'
          def A; def A; | 1:12 | already defined
          class C<int n>; def A : C; | 1:25 | needs its argument 'n'
          class C<int n> { assert !gt(n, 0), "not " # n; } def A : C<0>; | 1:18 | not 0
          class C<int n> { int v = C<!add(n, 1)>.v; } def A : C<0>; | 1: | limit of 10000
          class A; class B : A; class A : B; | 1:33 | derive from itself
          defvar x = !range(100000000000); | 1:12 | limit
          defvar x = [1][1]; | 1:15 | no position 1
          defvar x = "open; | 1:12 | does not end
          include "absent.td" | 1:9 | no file 'absent.td'
          #ifdef X | 1:1 | no #endif
          """)
  void refuses(String text, String place, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll("t.td:" + place, cause);
  }

  @Test
  void includesFilesAsPeopleSaveThem(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("a.td"),
        "\uFEFF#ifdef WANTED\r\ndef A { code c = [{é\r\n}]; field bits<2> b = 1; }\r\n#endif\r\n");
    assertThat(
            json(
                Records.read(
                    Context.create(),
                    SourceFile.of("t.td", "include \"a.td\""),
                    List.of(folder),
                    Set.of("WANTED"))))
        .isEqualTo(
            """
            {"!instanceof":{},"!tablegen_json_version":1,"A":{"!anonymous":false,"!fields":["b"],"!locs":["a.td:2"],"!name":"A","!superclasses":[],"b":[1,0],"c":"é\\n"}}
            """);
  }

  @Test
  void damagedTextIsReadOrRefusedWithAPlace() throws IOException {
    String[] tokens =
        (PRELUDE
                + "def R { dag d = !con((o 1:$a), (o g[0])); L l = !foreach(x, g, !if(x, A.N, ?)); }")
            .split("\\b", -1);
    Random random = new Random(1);
    int refused = 0;
    for (int round = 0; round < Integer.getInteger("mutations", 3000); round++) {
      String[] damaged = tokens.clone();
      for (int i = random.nextInt(2); i >= 0; i--) {
        damaged[random.nextInt(damaged.length)] = tokens[random.nextInt(tokens.length)];
      }
      try {
        json(read(String.join("", damaged)));
      } catch (MlirException e) {
        assertThat(e.diagnostic().location()).as(e.getMessage()).isNotNull();
        refused++;
      }
    }
    assertThat(refused).isGreaterThan(1000);
  }

  @Test
  void obeysTheMacrosOfEachInclusion(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("a.td"),
        "#ifndef A\n#define A\ndef First;\n#else\n#ifdef B\ndef Third;\n#endif\n#endif\n");
    String text = "include \"a.td\"\ninclude \"a.td\"\n#define B\ninclude \"a.td\"";
    assertThat(
            Records.read(Context.create(), SourceFile.of("t.td", text), List.of(folder), Set.of())
                .all())
        .extracting(Def::name)
        .containsExactly("First", "Third");
  }

  @Test
  void writesTextsOfAnyLengthAndCharacters() throws IOException {
    String many = "é".repeat(100_000);
    assertThat(json(read("def A { string s = \"" + many + "\\t\\\\\\\"\1\"; }")))
        .contains("\"s\":\"" + many + "\\t\\\\\\\"\\u0001\"");
  }

  private static String json(Records records) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    records.writeJson(out);
    return out.toString(UTF_8);
  }
}
