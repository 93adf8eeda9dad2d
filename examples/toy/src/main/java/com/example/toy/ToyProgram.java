package com.example.toy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.Program;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.runtime.NdArray;

/** A program whose functions are compiled for each list of shapes that they are called with. */
public final class ToyProgram {
  private static final Pipeline LOWERING =
      Pipeline.parse("func.func(toy-infer-shapes,canonicalize,cse,toy-to-linalg)");

  private record Variant(String name, List<Type> inputs) {}

  private final ModuleOp module;
  private final Map<Variant, Program> compiled = new ConcurrentHashMap<>();

  /** Reads a program. */
  public ToyProgram(SourceFile source) {
    module = ToyParser.parse(Context.create(), source);
    Pipeline.parse("inline").run(module);
  }

  /** Calls a function on arrays of doubles. */
  public NdArray call(String name, NdArray... arguments) {
    List<Type> inputs = Arrays.stream(arguments).map(this::typeOf).toList();
    Program program =
        compiled.computeIfAbsent(new Variant(name, inputs), variant -> Jit.compile(lower(variant)));
    return (NdArray) program.function(name).call((Object[]) arguments).getFirst();
  }

  private Type typeOf(NdArray array) {
    return Toy.shaped(module.context(), Arrays.stream(array.shape()).asLongStream().toArray());
  }

  /** A module with a copy of one function, in linalg. */
  private ModuleOp lower(Variant variant) {
    if (!(new SymbolTable(module).lookUp(variant.name()) instanceof FuncOp original)
        || original.signature().inputs().size() != variant.inputs().size()) {
      throw MlirException.of(
          "there is no function '%s' of %s argument(s)", variant.name(), variant.inputs().size());
    }
    ModuleOp single = Builtin.module(module.location());
    FuncOp function = (FuncOp) original.deepCopy();
    single.body().append(function);
    function.setSignature(function.signature().withInputs(variant.inputs()));
    for (int i = 0; i < variant.inputs().size(); i++) {
      function.body().entry().argument(i).setType(variant.inputs().get(i));
    }
    LOWERING.run(single);
    return single;
  }
}
