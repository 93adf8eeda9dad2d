package org.mlir4j.linalg.script;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.tiling.Tileable;
import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops inside one op, itself included, that meet all the conditions. Inner ops come first. */
@Op("transform.structured.match")
@Format(
    "(`ops` `{` $ops^ `}`)? (`interface` `{` $interface^ `}`)? (`attributes` $op_attrs^)? (`filter_result_type` `=` $filter_result_type^)? (`filter_operand_types` `=` $filter_operand_types^)? `in` $target attr-dict `:` functional-type($target, results)")
public abstract class MatchOp extends QueryOp {
  /** A family of ops. */
  @Enumeration(width = 32)
  public enum Family {
    /** Structured ops. */
    @Case(keyword = "LinalgOp")
    STRUCTURED,
    /** Ops that can be tiled. */
    @Case(keyword = "TilingInterface")
    TILEABLE,
    /** Loops. */
    @Case(keyword = "LoopLikeInterface")
    LOOP;

    boolean includes(Operation op) {
      return switch (this) {
        case STRUCTURED -> op instanceof StructuredOp;
        case TILEABLE -> Tileable.of(op) != null;
        case LOOP -> op.has(LoopLike.class);
      };
    }
  }

  @Operand(HandleType.OpHandle.class)
  public abstract Value target();

  @Property
  public abstract @Nullable List<String> ops();

  @Property(name = "interface")
  public abstract @Nullable Family family();

  @Property(name = "op_attrs")
  public abstract @Nullable DictionaryAttr opAttrs();

  @Property(name = "filter_result_type")
  public abstract @Nullable Type filterResultType();

  @Property(name = "filter_operand_types")
  public abstract @Nullable List<Type> filterOperandTypes();

  @Result(HandleType.OpHandle.class)
  public abstract Value results();

  @Override
  public void apply(Application run) {
    List<String> names = ops();
    Family family = family();
    DictionaryAttr attributes = Objects.requireNonNullElse(opAttrs(), context().emptyDictionary());
    Type result = filterResultType();
    List<Type> operands = filterOperandTypes();
    run.onlyOp(target())
        .walkPostOrder(op -> {
          if ((names == null || names.contains(op.opName()))
              && (family == null || family.includes(op))
              && attributes.entries().stream()
                  .allMatch(wanted -> op.attribute(wanted.name().value()) == wanted.value())
              && (result == null || op.resultTypes().equals(List.of(result)))
              && (operands == null
                  || op.operandTypes()
                      .equals(
                          operands.size() == 1
                              ? Collections.nCopies(op.operandCount(), operands.getFirst())
                              : operands))) {
            run.add(results(), op);
          }
        });
  }
}
