package org.mlir4j.ir;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;

class StructureTest {
  private final Context context = Context.create().allowUnregistered(true);

  @Test
  void usesFollowReplacementAndErasure() {
    List<Operation> ops =
        context
            .parse(
                "%a = \"t.a\"() : () -> i1 %b = \"t.b\"() : () -> i1 \"t.use\"(%a, %a) : (i1, i1) -> ()")
            .body()
            .ops();
    assertThatThrownBy(ops.get(0)::erase).isInstanceOf(IllegalStateException.class);
    ops.get(0).resultAt(0).replaceUsesWith(ops.get(1).resultAt(0));
    ops.get(0).erase();
    assertThat(ops.get(1).resultAt(0).users()).containsExactly(ops.get(2), ops.get(2));
    assertThatThrownBy(() -> ops.get(2).useAt(0).set(ops.get(0).resultAt(0)))
        .hasMessageContaining("erased");
  }

  @Test
  void orderSurvivesManyInsertionsAtOnePlace() {
    ModuleOp module = context.parse("\"t.first\"() : () -> () \"t.last\"() : () -> ()");
    Builder builder = Builder.before(module.body().terminator());
    for (int i = 0; i < 100; i++) {
      builder.create(builder.state("t.middle"));
    }
    List<Operation> ops = module.body().ops();
    for (int i = 1; i < ops.size(); i++) {
      assertThat(ops.get(i - 1).isBefore(ops.get(i))).isTrue();
    }
  }

  @Test
  void aCopySharesNothingWithItsOriginal() {
    ModuleOp module =
        context.parse(
            "\"t.use\"(%late) ({ \"t.jump\"()[^b] : () -> () ^b: \"t.end\"(%late) : (i1) -> () }) : (i1) -> () %late = \"t.def\"() : () -> i1");
    String text = module.toString();
    Operation copy = module.deepCopy();
    module.erase();
    assertThat(copy).hasToString(text);
  }

  @Test
  void renamingASymbolRenamesItsUses() {
    ModuleOp module =
        context.parse("module @a { module @b {} } \"t.use\"() {to = [@a::@b, @b]} : () -> ()");
    SymbolTable inner = new SymbolTable(module.body().ops().getFirst());
    inner.rename(requireNonNull(inner.lookUp("b")), "c");
    assertThat(module.toString()).contains("module @c", "[@a::@c, @b]");
  }

  @Test
  void dominatorsAgreeWithTheirDefinition() {
    Random random = new Random(3);
    for (int round = 0; round < 200; round++) {
      Region region = new Region();
      List<Block> blocks = Stream.generate(region::addBlock).limit(2 + random.nextInt(9)).toList();
      Builder builder = new Builder(context);
      for (Block block : blocks) {
        builder
            .insertAtEnd(block)
            .create(
                builder
                    .state("t.jump")
                    .addSuccessors(
                        random
                            .ints(random.nextInt(4), 1, blocks.size())
                            .mapToObj(blocks::get)
                            .toList()));
      }
      DominatorTree tree = new DominatorTree(region);
      for (Block removed : blocks) {
        Set<Block> reached = new HashSet<>(Set.of(removed));
        reach(blocks.getFirst(), reached);
        blocks.forEach(block ->
            assertThat(tree.dominates(removed, block))
                .isEqualTo(block == removed || !reached.contains(block)));
      }
    }
  }

  private static void reach(Block block, Set<Block> reached) {
    if (reached.add(block)) {
      block.successors().forEach(next -> reach(next, reached));
    }
  }
}
