package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.VoidType;

/**
 * The twin of a function that C can call or define: {@code _mlir_ciface_NAME}. It takes pointers to
 * descriptors, and stores a result that is a struct through a pointer that comes first.
 */
record CWrapper(FunctionLike original, LLVMFuncOp lowered, LlvmBuilder code) {
  void build() {
    if (lowered.type().isVariadic()) {
      throw original.op().error("a variadic function cannot have a C wrapper");
    }
    Builder b = code.builder();
    List<Type> parameters = new ArrayList<>();
    List<DictionaryAttr> attributes = new ArrayList<>();
    if (returnsStruct()) {
      parameters.add(code.pointer());
      attributes.add(b.context().emptyDictionary());
    }
    for (Type input : original.signature().inputs()) {
      parameters.add(
          input instanceof BaseMemRefType ? code.pointer() : code.types().require(input));
    }
    attributes.addAll(original.argumentAttributes());
    LLVMFuncOp twin =
        Functions.declare(
            original.op(),
            "_mlir_ciface_" + lowered.name(),
            LlvmFunctionType.get(
                returnsStruct() ? VoidType.get(b.context()) : lowered.type().returnType(),
                parameters,
                false),
            b);
    twin.setArgumentAttributes(attributes);
    if (!returnsStruct()) {
      twin.setResultAttributes(original.resultAttributes());
    }
    if (original.isDeclaration()) {
      lowered.setLinkage(Linkage.PRIVATE);
      b.addBlock(lowered.body(), lowered.type().parameters(), arguments -> callC(twin, arguments));
    } else {
      b.addBlock(twin.body(), parameters, this::callFromC);
    }
  }

  private boolean returnsStruct() {
    return lowered.type().returnType() instanceof StructType;
  }

  private void callFromC(List<Value> arguments) {
    Builder b = code.builder();
    List<Value> passed = new ArrayList<>();
    int next = returnsStruct() ? 1 : 0;
    for (Type input : original.signature().inputs()) {
      Value argument = arguments.get(next++);
      passed.addAll(
          Convention.DESCRIPTORS.pass(
              code,
              input,
              input instanceof BaseMemRefType
                  ? Llvm.load(b, code.types().require(input), argument)
                  : argument));
    }
    Value result = Llvm.call(b, lowered, passed).result();
    if (returnsStruct()) {
      Llvm.store(b, requireNonNull(result), arguments.getFirst());
    }
    Llvm.returnOp(b, returnsStruct() ? null : result);
  }

  private void callC(LLVMFuncOp twin, List<Value> arguments) {
    Builder b = code.builder();
    Type returned = lowered.type().returnType();
    List<Value> passed = new ArrayList<>();
    if (returnsStruct()) {
      passed.add(code.alloca(returned, code.index(1)));
    }
    int next = 0;
    for (Type input : original.signature().inputs()) {
      int end =
          next + requireNonNull(Convention.DESCRIPTORS.parameters(code.types(), input)).size();
      Value whole = Convention.DESCRIPTORS.receive(code, input, arguments.subList(next, end));
      passed.add(input instanceof BaseMemRefType ? code.spill(whole) : whole);
      next = end;
    }
    Value result = Llvm.call(b, twin, passed).result();
    Llvm.returnOp(b, returnsStruct() ? Llvm.load(b, returned, passed.getFirst()) : result);
  }
}
