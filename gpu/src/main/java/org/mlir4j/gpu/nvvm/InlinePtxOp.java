package org.mlir4j.gpu.nvvm;

import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * PTX as text. {@code {$r0}}, {@code {$w0}} and {@code {$rw0}} in it stand for the first of the
 * values that it reads, writes, or does both to. So do {@code $0} and on, for all in the order of
 * the third, the second and the first kind.
 */
@Op("nvvm.inline_ptx")
@Format(
    "$ptxCode (`ro` `(` $readOnly^ `:` type($readOnly) `)`)? (`rw` `(` $readWrite^ `:` type($readWrite) `)`)? (`,` `predicate` `=` $predicate^)? attr-dict (`->` type($writeOnly)^)?")
public abstract class InlinePtxOp extends NvvmOp implements SizedOperandSegments {
  private static final Pattern NAMED = Pattern.compile("\\{\\$(rw|r|w)(\\d{1,6})\\}");

  @Operand
  public abstract OperandRange readOnly();

  @Operand
  public abstract OperandRange readWrite();

  @Property
  public abstract String ptxCode();

  @Operand(Is.I1.class)
  public abstract @Nullable Value predicate();

  @Result
  public abstract List<Value> writeOnly();

  @Override
  @Nullable IntrinsicCall intrinsic() {
    return null;
  }

  /** The text with numbers for all placeholders, and without the predicate. */
  public String numberedText() {
    return NAMED
        .matcher(ptxCode().replaceAll("%(?=\\d)", "\\$"))
        .replaceAll(name ->
            "\\$"
                + (Integer.parseInt(name.group(2))
                    + switch (name.group(1)) {
                      case "rw" -> 0;
                      case "w" -> readWrite().size();
                      default -> readWrite().size() + resultCount();
                    }));
  }
}
