package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs the region of the case that equals an index, or else a default. */
@Op(value = "scf.index_switch", implicitTerminator = "scf.yield")
@Format(
    value =
        "$arg attr-dict (`->` type($results)^)? custom<Cases>($cases, $caseRegions) `\\n` `` `default` $defaultRegion",
    custom = IndexSwitchOp.Cases.class)
public abstract class IndexSwitchOp extends Operation
    implements RegionBranch, RecursiveEffects, NoRegionArguments {
  @Operand(Is.Index.class)
  public abstract Value arg();

  @Property
  public abstract long[] cases();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region defaultRegion();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract List<Region> caseRegions();

  /** {@code case 1 { ... }}, each on a new line. */
  static final class Cases implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      LongStream.Builder values = LongStream.builder();
      List<Region> regions = new ArrayList<>();
      while (in.accept("case")) {
        values.add(in.integer());
        regions.add(in.region());
      }
      arguments.setAttribute(0, DenseArrayAttr.get(in.context().i64(), values.build().toArray()));
      arguments.setRegions(1, regions);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      long[] values = ((IndexSwitchOp) arguments.op()).cases();
      for (int i = 0; i < values.length; i++) {
        out.printNewline()
            .print("case ")
            .print(values[i])
            .print(' ')
            .printRegion(arguments.op().regionAt(i + 1), false, true);
      }
    }
  }

  /** The region that runs for a value. */
  public final Region regionFor(long value) {
    long[] cases = cases();
    return regionAt(
        1 + IntStream.range(0, cases.length).filter(i -> cases[i] == value).findFirst().orElse(-1));
  }

  @Override
  protected void verifySelf() {
    if (cases().length != regionCount() - 1) {
      throw error(
          "it has %s case value(s), but %s case region(s)", cases().length, regionCount() - 1);
    }
    Set<Long> seen = new HashSet<>();
    for (long value : cases()) {
      if (!seen.add(value)) {
        throw error("case %s stands twice", value);
      }
    }
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return from != null
        ? List.of(RegionSuccessor.leave(this))
        : allRegions().stream().map(RegionSuccessor::enter).toList();
  }

  @Override
  public List<RegionSuccessor> entrySuccessors(Function<Value, @Nullable Attribute> constants) {
    return constants.apply(arg()) instanceof IntegerAttr known
        ? List.of(RegionSuccessor.enter(regionFor(known.longValue())))
        : regionSuccessors(null);
  }

  /** index_switch constant → the body of its case */
  @Canonicalize
  boolean foldConstant(Rewriter rewriter) {
    Long known = arg().constantLong();
    return known != null && rewriter.replaceWithBlock(this, regionFor(known).entry(), List.of());
  }
}
