package org.mlir4j.fortran.acc.host;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.func.Outlining;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.acc.attribute.DataBoundsType;
import org.mlir4j.fortran.type.DummyScopeType;
import org.mlir4j.fortran.type.IndexingType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.trait.Symbol;

/** Moves the body of a parallel loop into a function, whose frame holds the chunk's variables. */
final class ChunkFunction {
  private ChunkFunction() {}

  static void outline(Block body, Host host, Builder b) {
    sinkUnpassable(body);
    Operation end = body.terminator();
    Operation function = requireNonNull(end.ancestorWith(FunctionLike.class));
    Outlining.Outlined chunk =
        new Outlining(host.symbols)
            .outline(
                function,
                function.as(Symbol.class).symbolName().value() + "_chunk",
                b.location(),
                List.of(),
                (inside, _) -> {
                  body.ops().stream()
                      .filter(op -> op != end)
                      .forEach(op -> op.moveToEnd(inside.insertionBlock()));
                  return List.of();
                });
    b.insertBefore(end);
    if (host.isFortran) {
      chunk
          .function()
          .setAttribute("llvm.linkage", b.context().parseAttribute("#llvm.linkage<internal>"));
      Fir.call(b, chunk.function(), chunk.captured());
    } else {
      chunk.call(b);
    }
  }

  /** Shapes, slices, bounds and scopes are no values at run time, so the chunk makes its own. */
  private static void sinkUnpassable(Block body) {
    Region region = body.parentRegion();
    for (List<Value> left = unpassable(region); !left.isEmpty(); left = unpassable(region)) {
      Cloner own = new Cloner();
      for (Value value : left) {
        Operation copy = new Cloner().clone(requireNonNull(value.definingOp()));
        body.insertBefore(body.firstOp(), copy);
        own.map(value, copy.resultAt(0));
      }
      region.walk(op -> op.setAllOperands(own.get(op.allOperands())));
    }
  }

  private static List<Value> unpassable(Region region) {
    return region.capturedValues().stream()
        .filter(value -> value.definingOp() != null && isUnpassable(value.type()))
        .toList();
  }

  private static boolean isUnpassable(Type type) {
    return type instanceof IndexingType
        || type instanceof DummyScopeType
        || type instanceof DataBoundsType;
  }
}
