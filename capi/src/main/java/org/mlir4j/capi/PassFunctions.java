package org.mlir4j.capi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.IrDumps;
import org.mlir4j.rewrite.pass.PassManager;
import org.mlir4j.rewrite.pass.PassObserver;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.pass.Timing;

/** Pass.h, and the constructors of passes. */
final class PassFunctions {
  private PassFunctions() {}

  /** An {@code MlirPassManager}. */
  static final class Manager {
    private final PassNest root;
    private final PassManager settings = new PassManager();
    private @Nullable Timing timing;

    Manager(String anchor) {
      root = new PassNest(anchor);
    }
  }

  /** Every pass can be named without being registered. */
  static void mlirRegisterAllPasses() {}

  static void mlirRegisterTransformsPasses() {}

  static void mlirRegisterConversionPasses() {}

  static void mlirRegisterLLVMPasses() {}

  @Each("mlirRegister%s")
  static void register(NamedPass pass) {}

  /** Passes hold no state, so all that are made of one kind share a handle. */
  @Each("mlirCreate%s")
  static NamedPass create(NamedPass pass) {
    return pass;
  }

  static ExternalPass mlirCreateExternalPass(
      Pointer id,
      String name,
      String argument,
      String description,
      String anchor,
      long dialectCount,
      Pointer dialects,
      ExternalPass.Callbacks callbacks,
      Pointer userData) {
    return new ExternalPass(
        argument.isEmpty() ? name : argument, anchor, callbacks, userData.address());
  }

  static void mlirExternalPassSignalFailure(ExternalPass.Run run) {
    run.failed = true;
  }

  static Manager mlirPassManagerCreate(Context context) {
    return new Manager(PassNest.ANY);
  }

  static Manager mlirPassManagerCreateOnOperation(Context context, String anchor) {
    return new Manager(anchor);
  }

  static void mlirPassManagerDestroy(Optional<Manager> given, Session session) {
    given.ifPresent(manager -> {
      manager.root.clear(session);
      session.release(manager.root);
      session.release(manager);
      if (manager.timing != null) {
        Entrance.log(manager.timing.report());
      }
    });
  }

  static PassNest mlirPassManagerGetAsOpPassManager(Manager manager) {
    return manager.root;
  }

  static boolean mlirPassManagerRunOnOp(Manager manager, Operation op, Session session) {
    List<ExternalPass> externals = manager.root.externals();
    PassManager runner = manager.settings.copy();
    if (!externals.isEmpty()) {
      // An observer that is not thread-safe keeps the passes on one thread.
      runner.observe(new PassObserver() {});
    }
    try {
      Pipeline pipeline = manager.root.pipelineFor(op);
      externals.forEach(pass -> pass.initialize(op.context()));
      lap(manager, "Outside passes");
      CallingThread.serve(() -> runner.run(pipeline, op));
      return true;
    } catch (MlirException e) {
      if (externals.stream().noneMatch(pass -> pass.failed)) {
        session.report(e.diagnostic());
      }
      return false;
    } finally {
      externals.forEach(pass -> pass.failed = false);
      lap(manager, "Passes");
      session.sweep();
    }
  }

  private static void lap(Manager manager, String phase) {
    if (manager.timing != null) {
      manager.timing.lap(phase);
    }
  }

  static void mlirPassManagerEnableIRPrinting(
      Manager manager,
      boolean before,
      boolean after,
      boolean moduleScope,
      boolean onlyOnChange,
      boolean onlyOnFailure,
      PrintFunctions.Flags flags,
      String folder) {
    AtomicInteger count = new AtomicInteger();
    manager.settings.observe(
        new IrDumps(
            new IrDumps.Choice(_ -> before, _ -> after, onlyOnChange, onlyOnFailure, moduleScope),
            flags.options,
            (pass, text) -> {
              if (folder.isEmpty()) {
                Entrance.log(text);
              } else {
                save(
                    Path.of(folder),
                    count.getAndIncrement() + "_" + pass.replace('/', '_') + ".mlir",
                    text);
              }
            }));
  }

  private static void save(Path folder, String name, String text) {
    try {
      Files.writeString(Files.createDirectories(folder).resolve(name), text);
    } catch (IOException e) {
      throw MlirException.of("cannot write %s in %s: %s", name, folder, e);
    }
  }

  static void mlirPassManagerEnableVerifier(Manager manager, boolean enable) {
    manager.settings.verifyEach(enable);
  }

  static void mlirPassManagerEnableTiming(Manager manager) {
    manager.timing = new Timing();
    manager.settings.observe(manager.timing);
  }

  static PassNest mlirPassManagerGetNestedUnder(Manager manager, String opName) {
    return manager.root.nest(opName);
  }

  static PassNest mlirOpPassManagerGetNestedUnder(PassNest nest, String opName) {
    return nest.nest(opName);
  }

  static void mlirPassManagerAddOwnedPass(Manager manager, Object pass) {
    mlirOpPassManagerAddOwnedPass(manager.root, pass);
  }

  static void mlirOpPassManagerAddOwnedPass(PassNest nest, Object pass) {
    if (pass instanceof ExternalPass external) {
      Session.GLOBAL.release(external);
      nest.add(external);
    } else {
      nest.add((NamedPass) pass);
    }
  }

  static boolean mlirOpPassManagerAddPipeline(
      PassNest nest, String passes, Callback errors, Session session) {
    return parses(() -> nest.add(passes, session.context()), errors);
  }

  static boolean mlirParsePassPipeline(
      PassNest nest, String pipeline, Callback errors, Session session) {
    return parses(() -> nest.replace(pipeline, session), errors);
  }

  private static boolean parses(Runnable parse, Callback errors) {
    try {
      parse.run();
      return true;
    } catch (MlirException e) {
      errors.print(e.diagnostic().message() + "\n");
      return false;
    }
  }

  static void mlirPrintPassPipeline(PassNest nest, Callback out) {
    out.print(nest.text());
  }
}
