package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Operand;

/**
 * An op of a transfer between memrefs. Its operands are accesses, each a memref and the inputs of a
 * map, and then indices.
 */
public abstract class AffineDmaOp extends Operation {
  @Operand
  public abstract OperandRange operands();

  /** A memref and the map to its subscripts. */
  public record Access(Value memref, AffineMap map, OperandRange mapOperands) {
    int end() {
      return mapOperands.start() + mapOperands.size();
    }
  }

  /** The attributes that hold the map of each access. */
  abstract List<String> mapNames();

  /** The accesses in the order written. The tag is last. */
  public final List<Access> accesses() {
    List<Access> accesses = new ArrayList<>();
    int start = 0;
    for (String name : mapNames()) {
      if (!(attribute(name) instanceof AffineMapAttr map)) {
        throw error("it needs an affine map as its attribute '%s'", name);
      }
      int end = start + 1 + map.value().inputCount();
      if (end >= operandCount()) {
        throw error("it has too few operands for its maps and a count of elements");
      }
      accesses.add(
          new Access(operandAt(start), map.value(), allOperands().subList(start + 1, end)));
      start = end;
    }
    return accesses;
  }

  /** The number of elements, and then the stride and the elements per stride, if there are any. */
  public final OperandRange counts() {
    return allOperands().subList(accesses().getLast().end(), operandCount());
  }

  static void parseTransfer(OpParser in, OpState state, List<String> mapNames) {
    List<MapSyntax.Access> accesses = new ArrayList<>();
    while (accesses.size() < mapNames.size()) {
      accesses.add(MapSyntax.Access.parse(in));
      in.expect(',');
    }
    List<ValueName> counts = new ArrayList<>(List.of(in.operand()));
    if (in.accept(',')) {
      counts.addAll(in.operands());
    }
    in.attributes(state);
    for (int i = 0; i < accesses.size(); i++) {
      in.expect(i == 0 ? ':' : ',');
      accesses.get(i).addTo(in, state, in.type(MemRefType.class), mapNames.get(i));
    }
    state.addOperands(in.resolve(counts, in.context().index()));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ');
    for (Access access : accesses()) {
      MapSyntax.printAccess(out, access.memref, access.map, access.mapOperands).print(", ");
    }
    out.printValues(counts())
        .printAttributes(this, mapNames().toArray(String[]::new))
        .print(" : ")
        .printTypesOf(accesses().stream().map(Access::memref).toList());
  }

  @Override
  protected void verifyOrigins(Findings findings) {
    for (Access access : accesses()) {
      if (!(access.memref.type() instanceof MemRefType type)) {
        throw error("expected a memref, not %s", access.memref.type());
      }
      if (access.map.resultCount() != type.rank()) {
        throw error(
            "%s takes %s subscript(s), not %s", type, type.rank(), access.map.resultCount());
      }
      Roles.verify(this, access.mapOperands, access.mapOperands.size(), findings);
    }
  }

  /** dma(cast(m)) → dma(m) */
  @Fold
  boolean skipCasts() {
    return CastOp.skipAll(this);
  }
}
