package org.mlir4j.dialects.func;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.FunctionType;

/** Puts code into functions of its own. */
public final class Outlining {
  private final SymbolTables symbols;

  /** An outliner that keeps these tables up to date. */
  public Outlining(SymbolTables symbols) {
    this.symbols = symbols;
  }

  /** A function, and the values from outside that a call passes after its own arguments. */
  public record Outlined(FuncOp function, List<Value> captured) {
    /** Builds a call, and gives its results. */
    public List<Value> call(Builder builder, Value... arguments) {
      return Func.call(
              builder, function, Stream.concat(Stream.of(arguments), captured.stream()).toList())
          .allResults();
    }
  }

  /**
   * Builds a private function before a sibling, with a free name that starts as given. The body may
   * use any values: constants are copied in, and the others become further arguments.
   */
  public Outlined outline(
      Operation sibling,
      String name,
      Location location,
      List<Type> inputs,
      BiFunction<Builder, List<Value>, List<? extends Value>> body) {
    Builder builder = Builder.before(sibling).locateAt(location);
    Region region = new Region();
    Block block =
        builder.addBlock(
            region, inputs, arguments -> Func.returnOp(builder, body.apply(builder, arguments)));
    List<Value> captured = isolate(region);
    FuncOp function = Func.function(builder, name, List.of(), List.of(), (_, _) -> List.of());
    function.functionBody().entry().erase();
    function.functionBody().takeBlocks(region);
    function.setSignature(
        FunctionType.get(
            builder.context(), block.argumentTypes(), block.terminator().operandTypes()));
    function.setVisibility(Symbol.Visibility.PRIVATE);
    function.detach();
    symbols.of(requireNonNull(sibling.parentOp())).insert(function);
    return new Outlined(function, captured);
  }

  private static List<Value> isolate(Region region) {
    List<Value> passed = new ArrayList<>();
    Cloner inside = new Cloner();
    for (Value value : region.capturedValues()) {
      Operation source = value.definingOp();
      if (source != null && source.has(ConstantLike.class)) {
        region.entry().insertBefore(region.entry().firstOp(), inside.clone(source));
      } else {
        inside.map(value, region.entry().addArgument(value.type(), value.location()));
        passed.add(value);
      }
    }
    region.walk(op -> op.setAllOperands(inside.get(op.allOperands())));
    return passed;
  }
}
