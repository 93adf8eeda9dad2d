package org.mlir4j.llvm.exporter;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.llvm.CastOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.debug.DISubprogramAttr;

/** Writes the blocks of one function, and the parts that all instructions share. */
final class Body {
  final Section section;
  final Text out;
  final TypeNames types;
  final Numbering numbers;
  private final LLVMFuncOp function;
  private final @Nullable DISubprogramAttr subprogram;

  Body(Section section, LLVMFuncOp function, @Nullable DISubprogramAttr subprogram) {
    this.section = section;
    this.function = function;
    this.subprogram = subprogram;
    out = section.out;
    types = section.types;
    numbers = new Numbering(function, section.symbols, section.kinds, section.symbols.isExclusive);
  }

  void write() {
    Instructions instructions = new Instructions(this);
    for (Block block = function.body().firstBlock(); block != null; block = block.nextBlock()) {
      Numbering.Label label = numbers.of(block);
      if (!block.isEntry() || label.name.startsWith("tag")) {
        out.put('\n').put(label.name).put(":\n");
      }
      for (int i = 0; !block.isEntry() && i < block.argumentCount(); i++) {
        phi(block.argument(i), label);
      }
      for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
        try {
          instructions.write(op);
        } catch (MlirException e) {
          throw e.orAt(op.location());
        }
      }
    }
    for (int i = 0; i < numbers.detours.size(); i++) {
      Numbering.Incoming detour = numbers.detours.get(i);
      out.put('\n')
          .put(detour.from().name)
          .put(":\n  br label %")
          .put(numbers.of(detour.terminator().successorAt(detour.successor())).name);
      locate(detour.terminator().location());
    }
  }

  private void phi(BlockArgument argument, Numbering.Label label) {
    out.put("  %").put(numbers.of(argument)).put(" = phi ").put(types.bytesOf(argument.type()));
    for (Numbering.Incoming edge = label.incoming; edge != null; edge = edge.next()) {
      out.put(" [ ");
      value(
          edge.terminator()
              .as(Branch.class)
              .successorOperands(edge.successor())
              .get(argument.index()));
      out.put(", %").put(edge.from().name).put(edge.next() == null ? " ]" : " ],");
    }
    // A phi without edges cannot be followed by a comma.
    if (label.incoming == null) {
      out.put('\n');
    } else {
      locate(argument.location());
    }
  }

  Text begin(Operation op) {
    out.put(' ', ' ');
    return Numbering.givesValue(op)
        ? out.put('%').put(numbers.of(op.resultAt(0))).put(' ', '=').put(' ')
        : out;
  }

  void end(Operation op) {
    if (op.hasDiscardableAttributes()) {
      Attachments.memoryModel(section, op);
    }
    if (subprogram == null && op.hasFileLocation()) {
      out.put('\n');
    } else {
      locate(op.location());
    }
  }

  private void locate(Location location) {
    Place place = place(location);
    if (place != null) {
      out.put(", !dbg ").later(place.in(section.metadata));
    }
    out.put('\n');
  }

  @Nullable Place place(Location location) {
    return subprogram == null && location instanceof FileLocation
        ? null
        : Place.of(location, subprogram, null);
  }

  void value(Value value) {
    int number = numbers.of(value);
    if (number != Numbering.LITERAL) {
      out.put('%').put(number);
    } else {
      literal(value);
    }
  }

  private void literal(Value value) {
    Operation op = requireNonNull(value.definingOp());
    while (op instanceof CastOp cast) {
      op = requireNonNull(cast.operand().definingOp());
    }
    try {
      section.constants.write(Initializer.literal(op, section.symbols), value.type());
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
  }

  void typed(Value value) {
    out.put(types.bytesOf(value.type())).put(' ');
    value(value);
  }

  /** Writes values after their types, with commas between them. */
  void typed(List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      out.putIf(i > 0, ", ");
      typed(values.get(i));
    }
  }

  void successor(Operation terminator, int index) {
    Numbering.@Nullable Label[] detours =
        numbers.detours.isEmpty() ? null : numbers.of(terminator.parentBlock()).detours;
    Numbering.Label detour = detours == null ? null : detours[index];
    out.put("label %")
        .put((detour != null ? detour : numbers.of(terminator.successorAt(index))).name);
  }
}
