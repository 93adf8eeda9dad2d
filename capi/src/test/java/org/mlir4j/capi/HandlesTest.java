package org.mlir4j.capi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;

class HandlesTest {
  @Test
  void aSlotThatIsUsedAgainDoesNotReviveItsOldHandle() {
    Handles handles = new Handles();
    long old = handles.add("old", Session.GLOBAL).handle();
    handles.remove(old);
    Handles.Entry entry = handles.add("new", Session.GLOBAL);
    handles.remove(old);
    assertThat(handles.capacity()).isEqualTo(1);
    assertThat(handles.find(old)).isNull();
    assertThat(handles.find(entry.handle())).isSameAs(entry);
  }

  @Test
  void aNumberThatWasNeverGivenOutIsNoHandle() {
    Handles handles = new Handles();
    handles.add("one", Session.GLOBAL);
    assertThat(new Random(1).longs(1000).mapToObj(handles::find)).containsOnlyNulls();
    assertThat(handles.find(0)).isNull();
  }

  @Test
  void aDestroyedContextFreesItsSlots() {
    int before = Session.HANDLES.capacity();
    for (int i = 0; i < 1000; i++) {
      Context context = ContextFunctions.mlirContextCreate();
      long type = Session.GLOBAL.handle(context.i32());
      ContextFunctions.mlirContextDestroy(context);
      assertThatThrownBy(() -> new Call().resolve(type, Type.class))
          .hasMessageContaining("is stale");
    }
    assertThat(Session.HANDLES.capacity()).isLessThanOrEqualTo(before + 1);
  }

  @Test
  void aBlockThatAPassErasedEndsWithItsContext() {
    Context context = ContextFunctions.mlirContextCreate();
    ModuleOp module = Builtin.module(context.unknownLocation());
    Block block = new Block();
    long handle = Session.GLOBAL.handle(block);
    BlockFunctions.mlirRegionAppendOwnedBlock(module.regionAt(0), block);
    block.erase();
    ContextFunctions.mlirContextDestroy(context);
    assertThat(Session.HANDLES.find(handle)).isNull();
  }
}
