package org.mlir4j.ir.type;

import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Printer;

/** {@code (i32, f32) -> i1}. */
public final class FunctionType extends Type {
  private final List<Type> inputs;
  private final List<Type> results;

  private FunctionType(Context context, List<Type> inputs, List<Type> results) {
    super(context, inputs, results);
    this.inputs = inputs;
    this.results = results;
  }

  /** The type. */
  public static FunctionType get(
      Context context, List<? extends Type> inputs, List<? extends Type> results) {
    return context.unique(new FunctionType(context, List.copyOf(inputs), List.copyOf(results)));
  }

  /** What it takes. */
  public List<Type> inputs() {
    return inputs;
  }

  /** What it gives. */
  public List<Type> results() {
    return results;
  }

  /** This type with other inputs. */
  public FunctionType withInputs(List<? extends Type> types) {
    return get(context(), types, results);
  }

  /** This type with other results. */
  public FunctionType withResults(List<? extends Type> types) {
    return get(context(), inputs, types);
  }

  @Override
  public void printInFull(Printer printer) {
    printer.printFunctionType(inputs, results);
  }
}
