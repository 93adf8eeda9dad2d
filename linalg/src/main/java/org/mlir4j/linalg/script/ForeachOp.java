package org.mlir4j.linalg.script;

import java.util.IntSummaryStatistics;
import java.util.List;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs steps once for each position in its handles, and joins what they yield. */
@Op(value = "transform.foreach", implicitTerminator = "transform.yield")
@Format(
    "$targets oilist(`with_zip_shortest` $with_zip_shortest) `:` type($targets) (`->` type($results)^)? $body attr-dict")
public abstract class ForeachOp extends BlockOp {
  @Operand(HandleType.class)
  public abstract OperandRange targets();

  @Property(name = "with_zip_shortest")
  public abstract boolean withZipShortest();

  @Result(HandleType.class)
  public abstract List<Value> results();

  @Override
  public void apply(Application run) {
    List<List<Object>> lists = targets().stream().map(run::payload).toList();
    IntSummaryStatistics lengths = lists.stream().mapToInt(List::size).summaryStatistics();
    if (lengths.getMin() < lengths.getMax() && !withZipShortest()) {
      throw run.failure(
          "its handles stand for between %s and %s things, not for equally many",
          lengths.getMin(), lengths.getMax());
    }
    for (int i = 0; i < Math.min(lengths.getMin(), lengths.getMax()); i++) {
      int position = i;
      run(
          run,
          lists.stream().map(list -> List.of(list.get(position))).toList(),
          FailurePropagationMode.PROPAGATE);
    }
  }

  @Override
  protected void verifySelf() {
    verifyArguments();
    verifyYield();
  }
}
