// Constraints whose C++ is understood, one whose C++ is not, and interfaces.
class CPred<string text> { string predExpr = text; }
class Type<string test> { CPred predicate = CPred<test>; }
class Attr<string test> { CPred predicate = CPred<test>; }
class OpInterface { string cppInterfaceName = NAME; }
def Word : Type<"$_self.isSignlessInteger(32)">;
def Odd : Type<"isOdd($_self)">;
def Whole : Attr<"::llvm::isa<::mlir::IntegerAttr>($_self)">;
def CallOpInterface : OpInterface;
def Rare : OpInterface;
