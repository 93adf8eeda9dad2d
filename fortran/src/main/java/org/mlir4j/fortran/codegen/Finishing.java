package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.rewrite.Rewriter;

/** The last step of {@code lower-fir}: removes what the llvm dialect has no use for. */
final class Finishing {
  private static final Set<String> NOTES =
      Set.of(
          "in_type",
          "uniq_name",
          "bindc_name",
          "pinned",
          "procedure_attrs",
          "fortran_attrs",
          "adapt.valuebyref");

  private Finishing() {}

  /** Works on an op and what is inside it, in one sweep from the end. */
  static void run(Operation root, Tidying tidying) {
    DescriptorForwarding.run(root, tidying.rooms());
    List<Operation> ops = root.findAll(Operation.class);
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (op.resultCount() == 1 && Effects.isDead(op)) {
        op.erase();
      } else if (op instanceof UnrealizedConversionCastOp cast) {
        realize(cast);
      } else {
        forgetSource(op);
      }
    }
  }

  /** Drops the attributes that only speak of the Fortran source. */
  static void forgetSource(Operation op) {
    if (op.hasDiscardableAttributes()) {
      op.setDiscardableAttributes(withoutNotes(op.discardableAttributes()));
    }
    if (op instanceof LLVMFuncOp function) {
      function.setArgumentAttributes(
          function.argumentAttributes().stream().map(Finishing::withoutNotes).toList());
      function.setResultAttributes(
          function.resultAttributes().stream().map(Finishing::withoutNotes).toList());
    }
  }

  private static DictionaryAttr withoutNotes(DictionaryAttr attributes) {
    return DictionaryAttr.get(
        attributes.context(),
        attributes.entries().stream().filter(entry -> !isNote(entry.name().value())).toList());
  }

  private static boolean isNote(String name) {
    return name.startsWith("fir.") || NOTES.contains(name);
  }

  /** A parallel loop keeps its indices, so they are converted where they meet llvm ops. */
  private static void realize(UnrealizedConversionCastOp cast) {
    if (cast.operandCount() != 1 || cast.resultCount() != 1) {
      return;
    }
    Type from = cast.operandAt(0).type();
    Type to = cast.resultAt(0).type();
    if ((from instanceof IndexType && to instanceof IntegerType)
        || (from instanceof IntegerType && to instanceof IndexType)) {
      Rewriter rewriter = Edits.at(cast, new Rewriter(cast.context()));
      rewriter.replace(cast, Arith.indexCast(rewriter, to, cast.operandAt(0)));
    }
  }
}
