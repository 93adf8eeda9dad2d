package org.mlir4j.llvm.debug;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** Facts about a declaration or a type. {@code PUBLIC} has the bits of the two flags after it. */
@Enumeration(width = 32, flags = true, none = "Zero", separator = "|")
public enum DIFlag {
  @Case(keyword = "Public", value = 3)
  PUBLIC,
  @Case(keyword = "Protected")
  PROTECTED,
  @Case(keyword = "Private", value = 1)
  PRIVATE,
  @Case(keyword = "FwdDecl", value = 4)
  FWD_DECL,
  @Case(keyword = "AppleBlock", value = 8)
  APPLE_BLOCK,
  @Case(keyword = "ReservedBit4", value = 0x10)
  RESERVED_BIT4,
  @Case(keyword = "Virtual", value = 0x20)
  VIRTUAL,
  @Case(keyword = "Artificial", value = 0x40)
  ARTIFICIAL,
  @Case(keyword = "Explicit", value = 0x80)
  EXPLICIT,
  @Case(keyword = "Prototyped", value = 0x100)
  PROTOTYPED,
  @Case(keyword = "ObjcClassComplete", value = 0x200)
  OBJC_CLASS_COMPLETE,
  @Case(keyword = "ObjectPointer", value = 0x400)
  OBJECT_POINTER,
  @Case(keyword = "Vector", value = 0x800)
  VECTOR,
  @Case(keyword = "StaticMember", value = 0x1000)
  STATIC_MEMBER,
  @Case(keyword = "LValueReference", value = 0x2000)
  LVALUE_REFERENCE,
  @Case(keyword = "RValueReference", value = 0x4000)
  RVALUE_REFERENCE,
  @Case(keyword = "ExportSymbols", value = 0x8000)
  EXPORT_SYMBOLS,
  @Case(keyword = "SingleInheritance", value = 0x10000)
  SINGLE_INHERITANCE,
  @Case(keyword = "MultipleInheritance", value = 0x10000)
  MULTIPLE_INHERITANCE,
  @Case(keyword = "VirtualInheritance", value = 0x10000)
  VIRTUAL_INHERITANCE,
  @Case(keyword = "IntroducedVirtual", value = 0x40000)
  INTRODUCED_VIRTUAL,
  @Case(keyword = "BitField", value = 0x80000)
  BIT_FIELD,
  @Case(keyword = "NoReturn", value = 0x100000)
  NO_RETURN,
  @Case(keyword = "TypePassByValue", value = 0x400000)
  TYPE_PASS_BY_VALUE,
  @Case(keyword = "TypePassByReference", value = 0x800000)
  TYPE_PASS_BY_REFERENCE,
  @Case(keyword = "EnumClass", value = 0x1000000)
  ENUM_CLASS,
  @Case(keyword = "Thunk", value = 0x2000000)
  THUNK,
  @Case(keyword = "NonTrivial", value = 0x4000000)
  NON_TRIVIAL,
  @Case(keyword = "BigEndian", value = 0x8000000)
  BIG_ENDIAN,
  @Case(keyword = "LittleEndian", value = 0x10000000)
  LITTLE_ENDIAN,
  @Case(keyword = "AllCallsDescribed", value = 0x20000000)
  ALL_CALLS_DESCRIBED;

  /** How it is written. */
  public String keyword() {
    return DIFlagCases.DEFINITION.keyword(this);
  }
}
