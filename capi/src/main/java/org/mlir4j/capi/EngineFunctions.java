package org.mlir4j.capi;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;

/** ExecutionEngine.h. */
final class EngineFunctions {
  private EngineFunctions() {}

  /** An engine may outlive its module's context, so its handle belongs to none. */
  static Pointer mlirExecutionEngineCreate(
      ModuleOp module,
      int level,
      int libraryCount,
      Pointer libraries,
      boolean dumpsObjects,
      boolean relocatable,
      Session session) {
    List<Path> paths =
        LongStream.range(0, libraryCount)
            .mapToObj(i -> Path.of(Borrowed.at(libraries.address() + 2 * i * Long.BYTES).text()))
            .toList();
    return new Pointer(
        Session.GLOBAL.handle(session.attempt(null, () -> new Engine(module, paths))));
  }

  static void mlirExecutionEngineInitialize(Engine engine) {
    engine.program();
  }

  static void mlirExecutionEngineDestroy(Optional<Engine> given) {
    given.ifPresent(engine -> {
      engine.close();
      Session.GLOBAL.release(engine);
    });
  }

  static boolean mlirExecutionEngineInvokePacked(Engine engine, String name, Pointer arguments)
      throws Throwable {
    try {
      Engine.Packed function = engine.packed("_mlir_ciface_" + name);
      if (function != null) {
        function.call(arguments.address());
      }
      return function != null;
    } catch (MlirException e) {
      Entrance.log(e.diagnostic() + "\n");
      return false;
    }
  }

  static Pointer mlirExecutionEngineLookupPacked(Engine engine, String name)
      throws ReflectiveOperationException {
    return lookUp(engine, name, true);
  }

  static Pointer mlirExecutionEngineLookup(Engine engine, String name)
      throws ReflectiveOperationException {
    return lookUp(engine, name, false);
  }

  private static Pointer lookUp(Engine engine, String name, boolean packed)
      throws ReflectiveOperationException {
    try {
      return engine.address(name, packed);
    } catch (MlirException e) {
      Entrance.log(e.diagnostic() + "\n");
      return Pointer.NULL;
    }
  }

  static void mlirExecutionEngineRegisterSymbol(Engine engine, String name, Pointer address) {
    engine.register(name, address);
  }
}
