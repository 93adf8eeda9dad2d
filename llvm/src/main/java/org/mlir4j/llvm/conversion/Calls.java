package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.func.ReturnOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.CallingConvention;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Lowers calls and returns. The ranked descriptor of an unranked result travels on the heap: the
 * callee copies it there, and the caller to its own stack.
 */
final class Calls {
  private record Name(@Nullable Operation scope, @Nullable Attribute symbol) {}

  private final RuntimeSymbols runtime;
  private final Convention usual;
  private final Set<Name> bare = new HashSet<>();

  Calls(ToLlvm lowering, Convention usual) {
    runtime = lowering.runtime();
    this.usual = usual;
    Operation root =
        Objects.requireNonNullElse(SymbolTable.nearestScope(lowering.root()), lowering.root());
    for (Operation op = root;
        op != null;
        op = op.has(SymbolScope.class) ? Walk.next(op, root) : Walk.nextSkippingInside(op, root)) {
      if (asksForBarePointers(op)) {
        bare.add(new Name(op.parentOp(), op.attribute("sym_name")));
      }
    }
  }

  private static boolean asksForBarePointers(Operation function) {
    return function.hasDiscardableAttributes()
        && function.attribute(FuncPatterns.BARE_POINTERS) != null;
  }

  Convention conventionOf(Operation function) {
    return asksForBarePointers(function) ? Convention.BARE_POINTERS : usual;
  }

  boolean call(Operation op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    SymbolRefAttr callee = op.as(Call.class).calledSymbol();
    Convention convention =
        callee != null
                && !bare.isEmpty()
                && bare.contains(new Name(SymbolTable.nearestScope(op), callee.leaf()))
            ? Convention.BARE_POINTERS
            : usual;
    Type returned = convention.returnType(code.types(), op.resultTypes());
    if (returned == null || !convention.canPass(code.types(), op.operandTypes())) {
      return rewriter.decline(Functions.CANNOT_PASS);
    }
    List<Value> operands = new ArrayList<>();
    for (Value operand : op.allOperands()) {
      operands.addAll(convention.pass(code, operand.type(), rewriter.converted(operand)));
    }
    Operation call =
        Llvm.call(
            rewriter,
            LlvmFunctionType.get(
                returned,
                Value.typesOf(operands.subList(callee == null ? 1 : 0, operands.size())),
                false),
            callee,
            operands,
            CallingConvention.C);
    for (NamedAttribute attribute : op.allAttributes()) {
      String name = attribute.name().value();
      boolean stale =
          name.equals("arg_attrs")
              ? operands.size() != op.operandCount()
              : name.equals("res_attrs") && op.resultCount() > 1;
      if (!stale) {
        call.setAttribute(name, attribute.value());
      }
    }
    List<Value> results = new ArrayList<>();
    for (int i = 0; i < op.resultCount(); i++) {
      results.add(op.resultCount() == 1 ? call.resultAt(0) : code.extract(call.resultAt(0), i));
    }
    for (int i = 0; i < op.resultCount(); i++) {
      Type type = op.resultAt(i).type();
      if (type instanceof UnrankedMemRefType memref) {
        results.set(i, relocate(new UnrankedDescriptor(code, memref, results.get(i)), false));
      } else if (convention == Convention.BARE_POINTERS) {
        results.set(i, convention.receive(code, type, List.of(results.get(i))));
      }
    }
    return rewriter.replace(op, results);
  }

  boolean leave(ReturnOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Operation function = requireNonNull(op.parentOp());
    Convention convention = conventionOf(function);
    Type returned = convention.returnType(code.types(), op.operandTypes());
    if (returned == null || function instanceof FuncOp) {
      return rewriter.decline("its function is not lowered");
    }
    List<Value> results = new ArrayList<>();
    for (Value operand : op.operands()) {
      Value result = rewriter.converted(operand);
      if (operand.type() instanceof UnrankedMemRefType) {
        result = relocate(UnrankedDescriptor.of(rewriter, operand), true);
      } else if (convention == Convention.BARE_POINTERS && operand.type() instanceof MemRefType) {
        result = RankedDescriptor.of(rewriter, operand).aligned();
      }
      results.add(result);
    }
    Operation lowered =
        Llvm.returnOp(
            rewriter,
            results.isEmpty()
                ? null
                : results.size() == 1 ? results.getFirst() : code.aggregate(returned, results));
    if (op.hasDiscardableAttributes()) {
      lowered.setDiscardableAttributes(op.discardableAttributes());
    }
    return rewriter.erase(op);
  }

  private Value relocate(UnrankedDescriptor memref, boolean toHeap) {
    LlvmBuilder code = memref.code();
    Builder b = code.builder();
    Value bytes = memref.byteCount();
    Value copy =
        toHeap ? runtime.allocate(b, "malloc", bytes) : code.alloca(b.context().integer(8), bytes);
    Value original = memref.ranked();
    Llvm.intrMemcpy(b, copy, false, original, bytes);
    if (!toHeap) {
      runtime.call(b, "free", original);
    }
    return UnrankedDescriptor.blank(code, memref.type())
        .withRank(memref.rank())
        .withRanked(copy)
        .value();
  }
}
