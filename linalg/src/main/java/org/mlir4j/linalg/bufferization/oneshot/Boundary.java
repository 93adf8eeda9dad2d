package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.Bufferization;

/**
 * What the callers of a function know about it. Until it is summarized, it may do anything with its
 * arguments.
 */
final class Boundary {
  final FuncOp function;
  final Set<Boundary> callees = new LinkedHashSet<>();

  /** The functions that it calls and that call it, at any remove, and itself. */
  List<Boundary> cycle = List.of();

  /** The length of the longest chain of calls to other cycles; -1 until that is known. */
  int level = -1;

  List<Constants.Request> constants = List.of();

  private final OneShotBufferize options;
  private final FunctionType tensorSignature;
  private final List<DictionaryAttr> argumentAttributes;
  private volatile @Nullable FunctionType bufferSignature;

  private final BitSet unread = new BitSet();
  private final BitSet unwritten = new BitSet();
  private final BitSet readOnlyResults = new BitSet();

  /** For each argument, the results that may lie in its buffer. */
  private @Nullable List<BitSet> aliasingResults;

  /** For each result, the argument whose buffer it is sure to have, or -1. */
  private final int[] sameArgument;

  /** For each result, an earlier one that may share its buffer, or -1. */
  private final int[] sharedResult;

  Boundary(FuncOp function, OneShotBufferize options) {
    this.function = function;
    this.options = options;
    tensorSignature = function.type();
    argumentAttributes = function.argumentAttributes();
    sameArgument = new int[tensorSignature.results().size()];
    Arrays.fill(sameArgument, -1);
    sharedResult = sameArgument.clone();
  }

  boolean isRecursive() {
    return cycle.size() > 1 || callees.contains(this);
  }

  boolean reads(int argument) {
    return !unread.get(argument);
  }

  boolean writes(int argument) {
    return !unwritten.get(argument);
  }

  boolean isReadOnly(int result) {
    return readOnlyResults.get(result);
  }

  int sharedResult(int result) {
    return sharedResult[result];
  }

  int sameArgument(int result) {
    return sameArgument[result];
  }

  boolean mayAlias(int argument, int result) {
    return aliasingResults == null || aliasingResults.get(argument).get(result);
  }

  boolean isWritable(int argument) {
    return !(argumentAttributes.get(argument).get(Bufferization.WRITABLE)
            instanceof IntegerAttr flag
        && flag.isZero());
  }

  void summarize(TensorFlow flow) {
    if (!flow.functions().isAnalyzed(function)) {
      readOnlyResults.set(0, sameArgument.length);
      return;
    }
    if (isRecursive()) {
      return;
    }
    for (int i = 0; i < argumentAttributes.size(); i++) {
      if (argumentAttributes.get(i).get(Bufferization.ACCESS) instanceof StringAttr access) {
        unread.set(i, !access.value().contains("read"));
        unwritten.set(i, !access.value().contains("write"));
      } else if (!function.isDeclaration()
          && tensorSignature.inputs().get(i) instanceof TensorType) {
        unread.set(i, !flow.isRead(function.body().entry().argument(i)));
        unwritten.set(i, !flow.isWritten(function.body().entry().argument(i)));
      }
    }
    if (!function.isDeclaration()) {
      summarizeResults(flow);
    }
  }

  private void summarizeResults(TensorFlow flow) {
    List<Value> arguments = function.body().entry().arguments();
    List<BitSet> aliasing = arguments.stream().map(_ -> new BitSet()).toList();
    List<ReturnOp> returns = function.returns();
    for (Operation exit : returns) {
      for (int i = 0; i < exit.operandCount(); i++) {
        Value result = exit.operandAt(i);
        if (!TensorFlow.isTensor(result)) {
          continue;
        }
        int same = -1;
        for (int j = 0; j < arguments.size(); j++) {
          if (flow.mayAlias(result, arguments.get(j))) {
            aliasing.get(j).set(i);
            same = flow.haveSameBuffer(result, arguments.get(j)) ? j : same;
          }
        }
        sameArgument[i] = exit == returns.getFirst() || sameArgument[i] == same ? same : -1;
        int shared = firstAlias(exit, i, flow);
        // One link for each result cannot say that returns share in different ways.
        if (flow.isReadOnly(result)
            || (shared >= 0 && sharedResult[i] >= 0 && shared != sharedResult[i])) {
          readOnlyResults.set(i);
        }
        if (shared >= 0 && readOnlyResults.get(i)) {
          readOnlyResults.set(shared);
        }
        sharedResult[i] = sharedResult[i] < 0 ? shared : sharedResult[i];
      }
    }
    aliasingResults = aliasing;
  }

  /** The first operand of an op that may share a buffer with a later one, or -1. */
  static int firstAlias(Operation op, int later, TensorFlow flow) {
    for (int i = 0; i < later; i++) {
      if (flow.mayAlias(op.operandAt(i), op.operandAt(later))) {
        return i;
      }
    }
    return -1;
  }

  /** The signature on memrefs. Layouts of results are refined once the body is converted. */
  FunctionType signature() {
    FunctionType known = bufferSignature;
    if (known == null) {
      List<Type> inputs = new ArrayList<>();
      for (Type input : tensorSignature.inputs()) {
        Type buffer = bufferType(input);
        inputs.add(
            input instanceof TensorType
                    && buffer instanceof MemRefType ranked
                    && argumentAttributes.get(inputs.size()).get(Bufferization.BUFFER_LAYOUT)
                        instanceof MemRefLayout layout
                ? ranked.withLayout(layout)
                : buffer);
      }
      known =
          FunctionType.get(
              function.context(),
              inputs,
              tensorSignature.results().stream().map(this::bufferType).toList());
      bufferSignature = known;
    }
    return known;
  }

  private Type bufferType(Type type) {
    return type instanceof TensorType
        ? BufferTypes.chosen(
            options.functionBoundaryTypeConversion(), type, options.defaultSpace(type, function))
        : type;
  }

  /** Gives the converted function its signature. */
  void finish() {
    if (options.functionBoundaryTypeConversion() == OneShotBufferize.LayoutChoice.INFER_LAYOUT_MAP
        && !isRecursive()) {
      inferResults();
    }
    function.setSignature(signature());
    if (function.attribute("arg_attrs") != null) {
      function.setArgumentAttributes(
          argumentAttributes.stream()
              .map(each ->
                  each.with(Bufferization.WRITABLE, null).with(Bufferization.BUFFER_LAYOUT, null))
              .toList());
    }
  }

  /** return cast(m) → return m, if all returns agree on the type */
  private void inferResults() {
    List<ReturnOp> returns = function.returns();
    List<Type> results = new ArrayList<>(signature().results());
    for (int i = 0; i < results.size(); i++) {
      int position = i;
      List<Type> exact =
          returns.stream().map(exit -> uncast(exit.operandAt(position)).type()).distinct().toList();
      if (tensorSignature.results().get(i) instanceof TensorType && exact.size() == 1) {
        results.set(i, exact.getFirst());
        returns.forEach(exit -> exit.useAt(position).set(uncast(exit.operandAt(position))));
      }
    }
    bufferSignature = signature().withResults(results);
  }

  private static Value uncast(Value buffer) {
    return buffer.definingOp() instanceof CastOp cast ? cast.source() : buffer;
  }
}
