package org.mlir4j.pdl.engine;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.pdl.interp.Checks;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.pdl.interp.Switches;

/** The steps that end a block. No test holds of an entity that was not found. */
final class Branches {
  private Branches() {}

  static Step compile(Program program, Operation op, Natives natives) {
    return switch (op) {
      case Flow.FinalizeOp _ ->
          frame -> {
            frame.finished = true;
            return null;
          };
      case Flow.ContinueOp _ -> _ -> null;
      case Flow.BranchOp branch -> program.step(branch.dest());
      case Flow.ForEachOp loop -> loop(program, loop);
      case Checks.ApplyConstraintOp constraint -> constraint(program, constraint, natives);
      case Checks.Check check ->
          Sequence.of(
              program,
              op,
              test(program, check),
              program.step(check.trueDest()),
              program.step(check.falseDest()));
      case Switches.Switch choice -> choose(program, choice);
      default -> throw op.error("it cannot run in this function of a pattern");
    };
  }

  private static Step loop(Program program, Flow.ForEachOp loop) {
    int range = program.slot(loop.values());
    int member = program.slot(loop.region().entry().argument(0));
    Step body = program.step(loop.region().entry());
    Step after = program.step(loop.successor());
    return frame -> {
      if (frame.slots[range] instanceof List<?> members) {
        for (int i = 0; i < members.size() && !frame.finished; i++) {
          frame.slots[member] = members.get(i);
          Step.runFrom(body, frame);
        }
      }
      return frame.finished ? null : after;
    };
  }

  private static Step constraint(Program program, Checks.ApplyConstraintOp op, Natives natives) {
    NativeCall call = new NativeCall(op, program.slots(op.args()), program.slots(op.results()));
    Function<Arguments, @Nullable List<?>> query =
        call.find(natives.constraints, op.name(), "constraint");
    Step no = program.step(op.falseDest());
    Step holds = op.isNegated() ? no : program.step(op.trueDest());
    Step fails = op.isNegated() ? program.step(op.trueDest()) : no;
    return frame -> {
      Arguments arguments = call.arguments(frame);
      List<?> results = arguments == null ? null : query.apply(arguments);
      if (results == null) {
        call.clear(frame);
        return arguments == null ? no : fails;
      }
      call.store(frame, results);
      return holds;
    };
  }

  private static Sequence.Test test(Program program, Checks.Check op) {
    int slot = program.slot(op.operandAt(0));
    return switch (op) {
      case Checks.IsNotNullOp _ -> slots -> slots[slot] != null;
      case Checks.AreEqualOp equal -> {
        int other = program.slot(equal.rhs());
        yield slots -> {
          Object entity = slots[slot];
          return entity != null && entity.equals(slots[other]);
        };
      }
      case Checks.CheckOperationNameOp check -> {
        String name = canonical(op, check.name());
        yield slots -> slots[slot] instanceof Operation subject && subject.opName().equals(name);
      }
      case Checks.CountCheck check -> {
        boolean operands = op instanceof Checks.CheckOperandCountOp;
        int least = check.count();
        int most = check.compareAtLeast() ? Integer.MAX_VALUE : least;
        yield slots -> {
          int count =
              slots[slot] instanceof Operation subject
                  ? (operands ? subject.operandCount() : subject.resultCount())
                  : -1;
          return count >= least && count <= most;
        };
      }
      default -> {
        Object constant = requireNonNull(op.definition().propertyAt(0).decode(op.propertyAt(0)));
        yield slots -> constant.equals(slots[slot]);
      }
    };
  }

  /** By a hash table, so that the number of cases does not matter. */
  private static Step choose(Program program, Switches.Switch op) {
    int slot = program.slot(op.operandAt(0));
    Step otherwise = program.step(op.defaultDest());
    List<?> keys =
        switch (op) {
          case Switches.SwitchAttributeOp choice -> choice.caseValues().elements();
          case Switches.SwitchOperationNameOp choice ->
              choice.caseValues().stream().map(name -> canonical(op, name)).toList();
          case Switches.CountSwitch choice ->
              IntStream.range(0, op.cases().size())
                  .mapToObj(i -> (int) choice.caseValues().integerAt(i).longValue())
                  .toList();
          default ->
              requireNonNull(op.definition().propertyAt(0).<List<?>>decode(op.propertyAt(0)));
        };
    Map<@Nullable Object, Step> cases = new HashMap<>();
    for (int i = 0; i < keys.size(); i++) {
      cases.putIfAbsent(keys.get(i), program.step(op.successorAt(i + 1)));
    }
    return switch (op) {
      case Switches.SwitchOperationNameOp _ ->
          frame ->
              frame.slots[slot] instanceof Operation subject
                  ? cases.getOrDefault(subject.opName(), otherwise)
                  : otherwise;
      case Switches.SwitchOperandCountOp _ ->
          frame ->
              frame.slots[slot] instanceof Operation subject
                  ? cases.getOrDefault(subject.operandCount(), otherwise)
                  : otherwise;
      case Switches.SwitchResultCountOp _ ->
          frame ->
              frame.slots[slot] instanceof Operation subject
                  ? cases.getOrDefault(subject.resultCount(), otherwise)
                  : otherwise;
      default -> frame -> cases.getOrDefault(frame.slots[slot], otherwise);
    };
  }

  /** The very string that ops of this name have, which compares equal at once. */
  private static String canonical(Operation op, String opName) {
    return op.context().catalog().op(opName).name();
  }
}
