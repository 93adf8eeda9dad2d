/** An if or a switch. Its first block decides, and the ways meet again in its last. */
@Op("spirv.mlir.selection") public abstract class SelectionOp extends Construct { @Property(name = "selection_control") public abstract Set<SelectionControl> selectionControl();

@Override void verifyBlocks(List<Block> blocks) { if (blocks.size() < 2) { throw error("it needs a header block before its merge block"); } }
@Parse static void parse(OpParser in, OpState state) { parse(in, state, "selection_control", SelectionControl.class); }
@Override public void printSyntax(OpPrinter out) { print(out, "selection_control", selectionControl()); } }
