package org.mlir4j.jvm.emit;

import java.lang.foreign.MemorySegment;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.AliasOp;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.runtime.Fault;

/** The addresses of an llvm program's symbols. A global gets its memory when it is first named. */
final class Globals {
  private final Compilation compilation;
  private final Natives natives;
  private final IdentityHashMap<Operation, Long> addresses = new IdentityHashMap<>();
  private final Set<Operation> resolving = Collections.newSetFromMap(new IdentityHashMap<>());

  Globals(Compilation compilation, Natives natives) {
    this.compilation = compilation;
    this.natives = natives;
  }

  long address(Operation symbol) {
    Long known = addresses.get(symbol);
    if (known == null) {
      if (!resolving.add(symbol)) {
        throw symbol.error("its address depends on itself");
      }
      known = locate(symbol);
      addresses.put(symbol, known);
    }
    return known;
  }

  private long locate(Operation symbol) {
    return switch (symbol) {
      case LLVMFuncOp function ->
          natives.isInC(function)
              ? natives.find(function.name(), function.linkage() == Linkage.EXTERN_WEAK)
              : natives.pointers().addressOf(function);
      case AliasOp alias ->
          natives.constants().integer(alias.initializer().entry().terminator().operandAt(0));
      case GlobalOp global -> allocate(global);
      default -> throw symbol.error("it cannot run on the JVM");
    };
  }

  private long allocate(GlobalOp global) {
    boolean declared = global.value() == null && global.initializer().isEmpty();
    if (declared
        && (global.linkage() == Linkage.EXTERNAL || global.linkage() == Linkage.EXTERN_WEAK)) {
      return natives.find(global.name(), global.linkage() == Linkage.EXTERN_WEAK);
    }
    if (global.isThreadLocal()
        && Stream.of("pthread_create", "thrd_create")
            .anyMatch(name -> compilation.defines(global, name))) {
      throw global.error(
          "a thread-local global cannot run on the JVM in a program that starts threads");
    }
    DataLayout layout = natives.layout();
    MemorySegment memory =
        natives.allocate(
            layout.stride(global.type()),
            Math.max(
                Objects.requireNonNullElse(global.alignment(), 1L),
                layout.alignment(global.type())));
    compilation.classes().later(() -> initialize(global, memory));
    return memory.address();
  }

  private void initialize(GlobalOp global, MemorySegment memory) {
    Attribute value = global.value();
    try {
      if (value != null) {
        natives.constants().write(memory, global.type(), value);
      } else if (!global.initializer().isEmpty()) {
        natives.constants().write(memory, global.initializer().entry().terminator().operandAt(0));
      }
    } catch (MlirException e) {
      throw e.orAt(global.location());
    } catch (Fault e) {
      throw MlirException.at(global.location(), "%s", e.getMessage());
    }
  }
}
