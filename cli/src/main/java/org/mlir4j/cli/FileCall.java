package org.mlir4j.cli;

import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.CompiledFunction;

/** A call of a function on NumPy files. */
record FileCall(
    CompiledFunction function, List<String> inputs, List<String> outputs, Console console) {
  /** Calls the function, writes the outputs, and gives the results that no file took. */
  List<Object> run() {
    List<Type> types = function.type().inputs();
    List<String> dtypes =
        outputTypes().stream().map(type -> dtypesOf("an output", type).getFirst()).toList();
    List<Object> arguments =
        IntStream.range(0, types.size()).mapToObj(i -> argument(i, types.get(i))).toList();
    List<Object> results = function.call(arguments.toArray());
    for (int i = 0; i < outputs.size(); i++) {
      Object value =
          i < results.size() ? results.get(i) : arguments.get(types.size() - outputs.size() + i);
      new Destination(outputs.get(i), console).write(Npy.of(dtypes.get(i), value)::writeTo);
    }
    return results.stream().skip(outputs.size()).toList();
  }

  /**
   * What goes into each output: the results, and then the memrefs that end the arguments. It throws
   * unless the files fit the function.
   */
  private List<Type> outputTypes() {
    List<Type> types = function.type().inputs();
    List<Type> returned = function.type().results();
    int inPlace = Math.max(0, outputs.size() - returned.size());
    if (inputs.size() > types.size() || inputs.size() + inPlace < types.size()) {
      throw error(
          "the function takes %s arguments, and %s are given with --input",
          types.size(), inputs.size());
    }
    if (inPlace > types.size()
        || !types.subList(types.size() - inPlace, types.size()).stream()
            .allMatch(BaseMemRefType.class::isInstance)) {
      throw error(
          "there are %s files for --output, more than the function's results and the memrefs that end its arguments",
          outputs.size());
    }
    return Stream.concat(returned.stream(), types.stream().skip(types.size() - inPlace))
        .limit(outputs.size())
        .toList();
  }

  private MlirException error(String format, Object... arguments) {
    return MlirException.at(function.location(), format, arguments);
  }

  private List<String> dtypesOf(String what, Type type) {
    List<String> dtypes =
        type instanceof VectorType || type instanceof ComplexType
            ? List.of()
            : Npy.dtypesOf(type.elementOrSelf());
    if (dtypes.isEmpty()) {
      throw error("%s has the type %s, which cannot pass through a NumPy file", what, type);
    }
    return dtypes;
  }

  private Object argument(int position, Type type) {
    String what = "argument " + position;
    if (position >= inputs.size()) {
      if (!((ShapedType) type).hasStaticShape()) {
        throw error("%s has the type %s, so it needs an --input to tell its shape", what, type);
      }
      return Npy.blank(dtypesOf(what, type).getFirst(), ((ShapedType) type).shape()).array();
    }
    String input = inputs.get(position);
    if (type.isNumber() && input.matches("[-+]?(\\d+\\.?\\d*|\\.\\d+)([eE][-+]?\\d+)?")) {
      return input.matches("[-+]?\\d+") && !(type instanceof FloatType)
          ? new BigInteger(input)
          : Double.valueOf(input);
    }
    List<String> dtypes = dtypesOf(what, type);
    Npy file = Npy.read(Path.of(input));
    long[] shape = file.shape();
    boolean fits =
        type instanceof ShapedType shaped
            ? !shaped.hasRank()
                || (shaped.rank() == shape.length
                    && IntStream.range(0, shape.length)
                        .allMatch(d -> shaped.isDynamic(d) || shaped.size(d) == shape[d]))
            : shape.length == 0;
    if (!fits || !dtypes.contains(file.dtype())) {
      throw error(
          "%s has the type %s, and %s has %s",
          what,
          type,
          input,
          fits
              ? "the dtype " + file.dtype() + ", not " + dtypes.getFirst()
              : "the shape " + Arrays.toString(shape));
    }
    return type instanceof ShapedType ? file.array() : file.number();
  }
}
