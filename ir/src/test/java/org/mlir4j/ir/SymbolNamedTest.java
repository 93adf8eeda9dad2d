package org.mlir4j.ir;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.mlir4j.ir.attribute.StringAttr;

class SymbolNamedTest {
  @Test
  void theAnswerFollowsRenamingAndErasing() {
    Context context = Context.create();
    Block body = context.parse("module @a {} module @b {}").body();
    StringAttr a = StringAttr.get(context, "a");
    Operation first = requireNonNull(body.firstOp());
    Operation second = body.terminator();
    assertThat(body.symbolNamed(a)).isSameAs(first);
    first.setAttribute("sym_name", StringAttr.get(context, "c"));
    second.setAttribute("sym_name", a);
    assertThat(body.symbolNamed(a)).isSameAs(second);
    second.erase();
    assertThat(body.symbolNamed(a)).isNull();
  }
}
