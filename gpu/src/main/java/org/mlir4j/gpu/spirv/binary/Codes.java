package org.mlir4j.gpu.spirv.binary;

import org.mlir4j.gpu.spirv.op.Opcode;

/**
 * The numbers of the instructions that are not simply an op with an {@link Opcode}, and the
 * format's other constants.
 */
final class Codes {
  private Codes() {}

  static final int MAGIC = 0x07230203;
  static final int HEADER_WORDS = 5;
  static final int MOST_WORDS = 0xFFFF;
  static final String GLSL = "GLSL.std.450";
  static final String OPENCL = "OpenCL.std";

  static final int NOP = 0;
  static final int UNDEF = 1;
  static final int SOURCE_CONTINUED = 2;
  static final int SOURCE = 3;
  static final int SOURCE_EXTENSION = 4;
  static final int NAME = 5;
  static final int MEMBER_NAME = 6;
  static final int STRING = 7;
  static final int LINE = 8;
  static final int EXTENSION = 10;
  static final int EXT_INST_IMPORT = 11;
  static final int EXT_INST = 12;
  static final int MEMORY_MODEL = 14;
  static final int ENTRY_POINT = 15;
  static final int EXECUTION_MODE = 16;
  static final int CAPABILITY = 17;
  static final int TYPE_VOID = 19;
  static final int TYPE_BOOL = 20;
  static final int TYPE_INT = 21;
  static final int TYPE_FLOAT = 22;
  static final int TYPE_VECTOR = 23;
  static final int TYPE_MATRIX = 24;
  static final int TYPE_IMAGE = 25;
  static final int TYPE_SAMPLED_IMAGE = 27;
  static final int TYPE_ARRAY = 28;
  static final int TYPE_RUNTIME_ARRAY = 29;
  static final int TYPE_STRUCT = 30;
  static final int TYPE_POINTER = 32;
  static final int TYPE_FUNCTION = 33;
  static final int TYPE_FORWARD_POINTER = 39;
  static final int CONSTANT_TRUE = 41;
  static final int CONSTANT_FALSE = 42;
  static final int CONSTANT = 43;
  static final int CONSTANT_COMPOSITE = 44;
  static final int CONSTANT_NULL = 46;
  static final int SPEC_CONSTANT_TRUE = 48;
  static final int SPEC_CONSTANT_FALSE = 49;
  static final int SPEC_CONSTANT = 50;
  static final int SPEC_CONSTANT_COMPOSITE = 51;
  static final int SPEC_CONSTANT_OP = 52;
  static final int FUNCTION = 54;
  static final int FUNCTION_PARAMETER = 55;
  static final int FUNCTION_END = 56;
  static final int VARIABLE = 59;
  static final int STORE = 62;
  static final int DECORATE = 71;
  static final int MEMBER_DECORATE = 72;
  static final int PHI = 245;
  static final int LOOP_MERGE = 246;
  static final int SELECTION_MERGE = 247;
  static final int LABEL = 248;
  static final int BRANCH = 249;
  static final int BRANCH_CONDITIONAL = 250;
  static final int SWITCH = 251;
  static final int NO_LINE = 317;
  static final int MODULE_PROCESSED = 330;
  static final int EXECUTION_MODE_ID = 331;
  static final int TYPE_TENSOR = 4163;
  static final int GRAPH_CONSTANT = 4181;
  static final int GRAPH_ENTRY_POINT = 4182;
  static final int GRAPH = 4183;
  static final int GRAPH_INPUT = 4184;
  static final int GRAPH_SET_OUTPUT = 4185;
  static final int GRAPH_END = 4186;
  static final int TYPE_GRAPH = 4190;
  static final int TYPE_COOPERATIVE_MATRIX = 4456;
  static final int CONSTANT_REPLICATE = 4461;
  static final int SPEC_CONSTANT_REPLICATE = 4462;
  static final int DECORATE_STRING = 5632;
}
