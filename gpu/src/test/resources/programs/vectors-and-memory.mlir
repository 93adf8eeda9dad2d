// Vectors, stack memory, globals and jumps give the same bits on the device as on the host.
// DEVICES: cpu cuda
// PRINTS: ( 0, 0, 0, 0, 0 )
!out = memref<5x256xi64>
memref.global "private" constant @table : memref<4xi16> = dense<[-7, 300, 12, -20000]>

func.func @column(%i: index, %out: !out) {
  %salt = arith.constant 1000 : i64
  %x = call @scramble(%i, %salt) : (index, i64) -> i64
  %y = call @scramble(%i, %x) : (index, i64) -> i64
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c3 = arith.constant 3 : index
  %k = arith.andi %i, %c3 : index
  %pair = vector.from_elements %x, %y : vector<2xi64>
  %bytes = vector.bitcast %pair : vector<2xi64> to vector<16xi8>
  %words = vector.bitcast %pair : vector<2xi64> to vector<4xi32>
  %stack = memref.alloca() {alignment = 16} : memref<32xi8>
  %c16 = arith.constant 16 : index
  vector.store %bytes, %stack[%c0] {alignment = 16} : memref<32xi8>, vector<16xi8>
  vector.store %bytes, %stack[%c16] : memref<32xi8>, vector<16xi8>
  %c13 = arith.constant 13 : index
  %at = arith.addi %k, %c13 : index
  %window = vector.load %stack[%at] : memref<32xi8>, vector<8xi8>
  %joined = vector.bitcast %window : vector<8xi8> to vector<1xi64>
  %r0 = vector.extract %joined[0] : i64 from vector<1xi64>
  affine.store %r0, %out[0, symbol(%i)] : !out // 0: bytes through the stack
  %turned = vector.shuffle %words, %words [3, 4, 1, 6] : vector<4xi32>, vector<4xi32>
  %picked = vector.extract %turned[%k] : i32 from vector<4xi32>
  %changed = vector.insert %picked, %words[%k] : i32 into vector<4xi32>
  %less = arith.cmpi slt, %changed, %turned : vector<4xi32>
  %mixed = arith.select %less, %changed, %words : vector<4xi1>, vector<4xi32>
  %sum = vector.reduction <add>, %mixed : vector<4xi32> into i32
  %most = vector.reduction <maxsi>, %mixed : vector<4xi32> into i32
  %both = arith.xori %sum, %most : i32
  %r1 = arith.extsi %both : i32 to i64
  affine.store %r1, %out[1, symbol(%i)] : !out // 1: lanes
  %table = memref.get_global @table : memref<4xi16>
  %entry = memref.load %table[%k] : memref<4xi16>
  %r2 = arith.extsi %entry : i16 to i64
  affine.store %r2, %out[2, symbol(%i)] : !out // 2: a constant table
  %turns:3 = scf.for %n = %c0 to %i step %c1 iter_args(%a = %x, %b = %y, %c = %salt) -> (i64, i64, i64) {
    %d = arith.addi %a, %c : i64
    scf.yield %b, %a, %d : i64, i64, i64
  }
  %r3 = arith.subi %turns#0, %turns#2 : i64
  affine.store %r3, %out[3, symbol(%i)] : !out // 3: values that swap places in a loop
  %r4 = scf.index_switch %k -> i64
  case 0 { scf.yield %x : i64 }
  case 2 { scf.yield %y : i64 }
  default { scf.yield %salt : i64 }
  affine.store %r4, %out[4, symbol(%i)] : !out // 4: a switch
  return
}

// A number whose bits look random.
func.func @scramble(%i: index, %salt: i64) -> i64 {
  %n = arith.index_cast %i : index to i64
  %k = arith.constant -7046029254386353131 : i64
  %c29 = arith.constant 29 : i64
  %sum = arith.addi %n, %salt : i64
  %p = arith.muli %sum, %k : i64
  %s = arith.shrui %p, %c29 : i64
  %x = arith.xori %p, %s : i64
  %r = arith.muli %x, %k : i64
  return %r : i64
}

// Prints, for each row, in how many columns the device and the host differ.
func.func @main() {
  %c1 = arith.constant 1 : index
  %c256 = arith.constant 256 : index
  %host = memref.alloc() : !out
  %device = memref.alloc() : !out
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c1, %gy = %c1, %gz = %c1) threads(%tx, %ty, %tz) in (%sx = %c256, %sy = %c1, %sz = %c1) {
    func.call @column(%tx, %device) : (index, !out) -> ()
    gpu.terminator
  }
  affine.for %i = 0 to 256 {
    func.call @column(%i, %host) : (index, !out) -> ()
  }
  %zero = arith.constant 0 : i32
  %none = arith.constant dense<0> : vector<5xi32>
  %counts = affine.for %row = 0 to 5 iter_args(%all = %none) -> vector<5xi32> {
    %count = affine.for %i = 0 to 256 iter_args(%n = %zero) -> i32 {
      %a = memref.load %host[%row, %i] : !out
      %b = memref.load %device[%row, %i] : !out
      %differs = arith.cmpi ne, %a, %b : i64
      %one = arith.extui %differs : i1 to i32
      %more = arith.addi %n, %one : i32
      affine.yield %more : i32
    }
    %next = vector.insert %count, %all[%row] : i32 into vector<5xi32>
    affine.yield %next : vector<5xi32>
  }
  vector.print %counts : vector<5xi32>
  return
}
