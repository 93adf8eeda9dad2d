package org.mlir4j.rewrite.transform;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Makes the symbols directly inside an op private. */
@PassDef("symbol-privatize")
public record SymbolPrivatize(
    @Option("The names of symbols to leave as they are") List<String> exclude) implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    Set<String> excluded = new HashSet<>(exclude);
    for (Region region : op.allRegions()) {
      for (Block block : region) {
        for (Operation member : block) {
          Symbol symbol = Symbol.of(member);
          if (symbol != null && !excluded.contains(symbol.symbolName().value())) {
            symbol.setVisibility(Symbol.Visibility.PRIVATE);
          }
        }
      }
    }
  }
}
