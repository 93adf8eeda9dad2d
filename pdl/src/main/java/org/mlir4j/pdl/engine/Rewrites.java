package org.mlir4j.pdl.engine;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.BiFunction;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.interp.Changes;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.rewrite.Rewriter;

/** The steps that only a rewrite may take. */
final class Rewrites {
  private Rewrites() {}

  static Program compile(Flow.FuncOp function, Natives natives) {
    return new Program(
        function,
        (program, op, next) ->
            next == null
                ? Branches.compile(program, op, natives)
                : compile(program, op, next, natives));
  }

  private static Step compile(Program program, Operation op, Step next, Natives natives) {
    return switch (op) {
      case Changes.CreateOperationOp create -> new Creation(program, create, next);
      case Changes.ApplyRewriteOp apply -> call(program, apply, next, natives);
      case Changes.EraseOp erase -> {
        int slot = program.slot(erase.inputOp());
        yield frame -> {
          Edit edit = requireNonNull(frame.edit);
          edit.erase(op, (Operation) edit.requireAlive(op, frame.slots[slot]));
          return next;
        };
      }
      case Changes.ReplaceOp replace -> {
        int slot = program.slot(replace.inputOp());
        int[] values = program.slots(replace.replValues());
        yield frame -> {
          Edit edit = requireNonNull(frame.edit);
          edit.replace(
              op,
              (Operation) edit.requireAlive(op, frame.slots[slot]),
              edit.requireAlive(op, Lookups.flatten(frame.slots, values, Value.class)));
          return next;
        };
      }
      default -> {
        Step lookup = Lookups.compile(program, op, next);
        int[] sources = program.slots(op.allOperands());
        yield frame -> {
          for (int slot : sources) {
            if (frame.slots[slot] != null) {
              requireNonNull(frame.edit).requireAlive(op, frame.slots[slot]);
            }
          }
          return lookup;
        };
      }
    };
  }

  private static Step call(Program program, Changes.ApplyRewriteOp op, Step next, Natives natives) {
    int[] slots = program.slots(op.args());
    NativeCall call = new NativeCall(op, slots, program.slots(op.results()));
    BiFunction<Rewriter, Arguments, List<?>> rewrite =
        call.find(natives.rewrites, op.name(), "rewrite");
    return frame -> {
      Edit edit = requireNonNull(frame.edit);
      for (int slot : slots) {
        edit.requireAlive(op, frame.slots[slot]);
      }
      try {
        call.store(frame, rewrite.apply(edit.located(), requireNonNull(call.arguments(frame))));
      } catch (MlirException e) {
        throw e.orAt(op.location());
      }
      return next;
    };
  }
}
