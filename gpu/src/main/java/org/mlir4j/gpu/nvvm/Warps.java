package org.mlir4j.gpu.nvvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** What the lanes of a warp do together. */
public final class Warps {
  private Warps() {}

  /** What a vote finds out. */
  @Enumeration(attribute = "nvvm.vote_sync_kind", width = 32, brackets = false)
  public enum VoteKind {
    ANY,
    ALL,
    BALLOT,
    UNI
  }

  /** Whether to find the lanes that agree with this one, or whether all do. */
  @Enumeration(attribute = "nvvm.match_sync_kind", width = 32, brackets = false)
  public enum MatchKind {
    ANY,
    ALL
  }

  /** Combines a condition of each lane in a mask. */
  @Op("nvvm.vote.sync")
  @Format("$kind $mask `,` $condition attr-dict `->` type($result)")
  public abstract static class VoteSyncOp extends NvvmOp {
    @Operand(Is.I32.class)
    public abstract Value mask();

    @Operand(Is.I1.class)
    public abstract Value condition();

    @Property
    public abstract VoteKind kind();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      int width = kind() == VoteKind.BALLOT ? 32 : 1;
      require(result().type().isSignlessInteger(width), "'%s' gives an i%s", word(kind()), width);
    }

    @Override
    IntrinsicCall intrinsic() {
      return call("vote." + word(kind()) + ".sync");
    }

    @Override
    public String ptx() {
      return "vote.sync."
          + word(kind())
          + (kind() == VoteKind.BALLOT ? ".b32" : ".pred")
          + " $0, $2, $1;";
    }
  }

  /** Compares a value among the lanes in a mask. */
  @Op("nvvm.match.sync")
  @Format("$kind $mask `,` $value attr-dict `:` type($value) `->` type($result)")
  public abstract static class MatchSyncOp extends NvvmOp {
    @Operand(Is.I32.class)
    public abstract Value mask();

    @Operand(Holds.Bits.class)
    public abstract Value value();

    @Property
    public abstract MatchKind kind();

    @Result
    public abstract Value result();

    @Override
    protected void verifySelf() {
      if (kind() == MatchKind.ALL) {
        require(
            isStructOf(result().type(), List.of(context().i32(), context().i1())),
            "'all' gives a struct of i32 and i1");
      } else {
        require(result().type().isSignlessInteger(32), "'any' gives an i32");
      }
    }

    @Override
    public int oldestChip() {
      return 70;
    }

    @Override
    IntrinsicCall intrinsic() {
      return call(
          "match." + word(kind()) + ".sync." + value().type() + when(kind() == MatchKind.ALL, "p"));
    }

    @Override
    public String ptx() {
      return "match."
          + word(kind())
          + ".sync.b"
          + value().type().bitWidth()
          + (kind() == MatchKind.ALL ? " $0|$1, $3, $2;" : " $0, $2, $1;");
    }
  }

  /** Waits for the lanes in a mask. */
  @Op("nvvm.bar.warp.sync")
  @Format("$mask attr-dict `:` type($mask)")
  public abstract static class SyncWarpOp extends NvvmOp {
    @Operand(Is.I32.class)
    public abstract Value mask();

    @Override
    public String ptx() {
      return "bar.warp.sync $0;";
    }
  }

  /** Is true in one of the lanes in a mask, which is the whole warp by default. */
  @Op("nvvm.elect.sync")
  @Format("($mask^)? attr-dict `->` type(results)")
  public abstract static class ElectSyncOp extends NvvmOp {
    @Operand(Is.I32.class)
    public abstract @Nullable Value mask();

    @Result(Is.I1.class)
    public abstract Value result();

    @Override
    IntrinsicCall intrinsic() {
      return callOf("elect.sync").withOr(mask(), 32, -1).returningPair(context().i32());
    }

    @Override
    public int oldestChip() {
      return 90;
    }

    @Override
    public String ptx() {
      return "elect.sync _|$0, " + (mask() == null ? "-1;" : "$1;");
    }
  }
}
