package org.mlir4j.gpu.ptx;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.ExtractValueOp;
import org.mlir4j.llvm.InsertValueOp;
import org.mlir4j.llvm.ShuffleVectorOp;

/** Takes aggregates and vectors apart and puts them together, which mostly takes no instruction. */
record Members(Frame frame) {
  List<Register> extract(ExtractValueOp op) {
    int start = frame.leaves.start(op.container().type(), op.position());
    return frame
        .all(op.container())
        .subList(start, start + frame.leaves.of(op.result().type()).size());
  }

  List<Register> insert(InsertValueOp op) {
    List<Register> registers = new ArrayList<>(frame.all(op.container()));
    Collections.copy(
        registers.subList(
            frame.leaves.start(op.container().type(), op.position()), registers.size()),
        frame.all(op.value()));
    return registers;
  }

  List<Register> extractLane(Operation op) {
    Value vector = op.operandAt(0);
    List<Register> found = frame.lane(vector, 0);
    for (int lane = 1; lane < Frame.laneCount(vector.type()); lane++) {
      found = choose(isAt(op.operandAt(1), lane), frame.lane(vector, lane), found);
    }
    return found;
  }

  List<Register> insertLane(Operation op) {
    Value vector = op.operandAt(0);
    return frame.byLanes(
        vector.type(),
        lane ->
            choose(
                isAt(op.operandAt(2), lane), frame.all(op.operandAt(1)), frame.lane(vector, lane)));
  }

  private Register isAt(Value position, int lane) {
    Register index = frame.asLong(position, 0, false);
    return index.constant != null
        ? frame.code.constant(Register.Size.PREDICATE, index.constant == lane ? 1 : 0)
        : frame.code.test("eq.b64", index, lane);
  }

  List<Register> shuffle(ShuffleVectorOp op) {
    int[] mask = op.mask();
    int count = Frame.laneCount(op.first().type());
    return frame.byLanes(
        op.result().type(),
        lane ->
            frame.lane(
                mask[lane] < count ? op.first() : op.second(), Math.max(mask[lane], 0) % count));
  }

  List<Register> select(Operation op) {
    return frame.byLanes(
        op.resultAt(0).type(),
        lane ->
            choose(
                frame.lane(op.operandAt(0), lane).getFirst(),
                frame.lane(op.operandAt(1), lane),
                frame.lane(op.operandAt(2), lane)));
  }

  private List<Register> choose(Register condition, List<Register> yes, List<Register> no) {
    List<Register> chosen = new WideIntegers(frame).select(condition, yes, no);
    for (int i = 0; i < chosen.size(); i++) {
      if (chosen.get(i) != yes.get(i) && chosen.get(i) != no.get(i)) {
        frame.spaces.follows(chosen.get(i), yes.get(i));
        frame.spaces.follows(chosen.get(i), no.get(i));
      }
    }
    return chosen;
  }
}
