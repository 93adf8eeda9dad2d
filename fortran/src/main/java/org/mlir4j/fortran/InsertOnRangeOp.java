package org.mlir4j.fortran;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * An array value in which all elements from one to another, in the order of memory, are replaced.
 */
@Op("fir.insert_on_range")
@Format(
    value = "$seq `,` $val custom<Range>($coor) attr-dict `:` functional-type(operands, results)",
    custom = InsertOnRangeOp.Range.class)
public abstract class InsertOnRangeOp extends FirOp implements NoMemoryEffect {
  @Operand(SequenceType.class)
  public abstract Value seq();

  @Operand
  public abstract Value val();

  @Property
  public abstract DenseElementsAttr coor();

  @Result(SequenceType.class)
  public abstract Value res();

  /** The indices of the first element that is replaced, or of the last. */
  public final long[] end(boolean last) {
    return LongStream.range(0, coor().elementCount() / 2)
        .map(i -> coor().integerAt(2 * i + (last ? 1 : 0)).longValue())
        .toArray();
  }

  /** The first and the last indices. */
  public static final class Range implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      in.expect("from");
      List<Long> first = in.delimited('(', in::integer, ')');
      in.expect("to");
      List<Long> last = in.delimited('(', in::integer, ')');
      if (first.size() != last.size()) {
        throw in.error("both ends need as many indices");
      }
      List<WideInt> pairs =
          IntStream.range(0, 2 * first.size())
              .mapToObj(i -> WideInt.of(Long.SIZE, (i % 2 == 0 ? first : last).get(i / 2)))
              .toList();
      arguments.setAttribute(
          0,
          DenseElementsAttr.ofIntegers(
              RankedTensorType.get(in.context().index(), pairs.size()), pairs));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      InsertOnRangeOp op = (InsertOnRangeOp) arguments.op();
      out.print("from (")
          .printSeparated(op.end(false))
          .print(") to (")
          .printSeparated(op.end(true))
          .print(')');
    }
  }

  @Override
  protected void verifySelf() {
    require(!FirTypes.hasDynamicSize(seq().type()), "the array must have a constant size");
    require(
        coor().elementType() instanceof IndexType
            && coor().elementCount() >= 2
            && coor().elementCount() % 2 == 0
            && coor().elementCount() <= Short.MAX_VALUE,
        "the range needs two indices for each dimension");
    long[] first = end(false);
    long[] last = end(true);
    int order = 0;
    for (int i = 0; i < first.length; i++) {
      require(first[i] >= 0 && last[i] >= 0, "an index cannot be negative");
      order = first[i] == last[i] ? order : Long.compare(first[i], last[i]);
    }
    require(order <= 0, "the range is empty");
  }
}
