package org.mlir4j.dialects.vector.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.dialects.vector.PrintPunctuation;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;

/** Lowers the printing of a vector to loops that print its elements. */
final class PrintLoops {
  private PrintLoops() {}

  static boolean applies(PrintOp op) {
    Value source = op.source();
    return source != null
        && source.type() instanceof VectorType type
        && (type.rank() < 2 || !VectorType.isScalable(type));
  }

  /** print(v) → "(", print(v[i]) with commas between, ")" */
  static boolean lower(PrintOp op, Rewriter rewriter) {
    if (!applies(op)) {
      return false;
    }
    Value source = requireNonNull(op.source());
    VectorType type = Vector.typeOf(source);
    Value whole =
        type.elementType() instanceof IntegerType integer
            ? widened(rewriter, source, integer)
            : source;
    List<Extent> extents = type.rank() == 0 ? List.of(Extent.UNIT) : Extent.of(type);
    print(rewriter, type.rank() > 1 ? Parts.flatten(rewriter, whole) : whole, extents, List.of());
    punctuate(rewriter, op.punctuation());
    return rewriter.erase(op);
  }

  /** LLVM cannot be relied on to index vectors of odd widths. */
  private static Value widened(Builder builder, Value vector, IntegerType element) {
    int width = Integer.highestOneBit(Math.max(element.bitWidth(), Byte.SIZE) * 2 - 1);
    if (width == element.bitWidth() || element.bitWidth() == 0) {
      return vector;
    }
    Context context = builder.context();
    Value bits =
        element.isSignlessInteger()
            ? vector
            : Vector.bitcast(
                builder,
                vector.type().withElementType(context.integer(element.bitWidth())),
                vector);
    Type wide = vector.type().withElementType(context.integer(width));
    Value extended =
        element.isUnsigned() || element.bitWidth() == 1
            ? Arith.extui(builder, wide, bits)
            : Arith.extsi(builder, wide, bits);
    return element.isSignlessInteger()
        ? extended
        : Vector.bitcast(
            builder,
            wide.withElementType(IntegerType.get(context, width, element.signedness())),
            extended);
  }

  private static void print(
      Rewriter rewriter, Value flat, List<Extent> extents, List<Value> indices) {
    if (indices.size() == extents.size()) {
      Value number = indices.getLast();
      long stride = 1;
      for (int i = indices.size() - 2; i >= 0; i--) {
        stride *= extents.get(i + 1).size();
        number =
            Arith.addi(
                rewriter,
                number,
                Arith.muli(rewriter, indices.get(i), Arith.constantIndex(rewriter, stride)));
      }
      Vector.print(
          rewriter,
          Vector.extract(
              rewriter, flat, Vector.rankOf(flat.type()) == 0 ? List.of() : List.of(number)),
          PrintPunctuation.NO_PUNCTUATION,
          null);
      return;
    }
    Value length = Parts.length(rewriter, extents.get(indices.size()));
    Value one = Arith.constantIndex(rewriter, 1);
    Value last = Arith.subi(rewriter, length, one);
    punctuate(rewriter, PrintPunctuation.OPEN);
    Scf.forLoop(
        rewriter,
        Arith.constantIndex(rewriter, 0),
        length,
        one,
        (_, index) -> {
          print(rewriter, flat, extents, Joined.endingWith(indices, index));
          Scf.ifThen(
              rewriter,
              Arith.cmpi(rewriter, CmpIPredicate.ULT, index, last),
              _ -> punctuate(rewriter, PrintPunctuation.COMMA));
        });
    punctuate(rewriter, PrintPunctuation.CLOSE);
  }

  private static void punctuate(Builder builder, PrintPunctuation mark) {
    Vector.print(builder, null, mark, null);
  }
}
