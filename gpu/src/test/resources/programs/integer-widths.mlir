// Integer arithmetic in several widths gives the same bits on the device as on the host.
// DEVICES: cpu cuda
// PRINTS: ( 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0 )
!out = memref<14x256xi64>

func.func @column(%i: index, %out: !out) {
  %salt = arith.constant 1000 : i64
  %x = call @scramble(%i, %salt) : (index, i64) -> i64
  %y = call @scramble(%i, %x) : (index, i64) -> i64
  // i8
  %v1 = arith.trunci %x : i64 to i8
  %v2 = arith.trunci %y : i64 to i8
  %v3 = arith.muli %v1, %v2 : i8
  %v4 = arith.constant 7 : i8
  %v5 = arith.andi %v2, %v4 : i8
  %v6 = arith.shrsi %v3, %v5 : i8
  %v7 = arith.shli %v1, %v5 : i8
  %v8 = arith.addi %v6, %v7 : i8
  %v9 = arith.shrui %v3, %v5 : i8
  %v10 = arith.subi %v8, %v9 : i8
  %v11 = arith.maxsi %v3, %v1 : i8
  %v12 = arith.xori %v10, %v11 : i8
  %v13 = arith.minui %v3, %v2 : i8
  %v14 = arith.addi %v12, %v13 : i8
  %v15 = arith.cmpi slt, %v3, %v1 : i8
  %v16 = arith.select %v15, %v14, %v3 : i8
  %v17 = arith.extui %v16 : i8 to i64
  affine.store %v17, %out[0, symbol(%i)] : !out // 0: i8 products, shifts and comparisons
  %v18 = arith.constant 5 : i8
  %v19 = arith.shrsi %v2, %v18 : i8
  %v20 = arith.constant 1 : i8
  %v21 = arith.ori %v19, %v20 : i8
  %v22 = arith.constant 4 : i8
  %v23 = arith.andi %v2, %v22 : i8
  %v24 = arith.constant 1 : i8
  %v25 = arith.ori %v23, %v24 : i8
  %v26 = arith.shrsi %v3, %v25 : i8
  %v27 = arith.divsi %v26, %v21 : i8
  %v28 = arith.remui %v26, %v21 : i8
  %v29 = arith.addi %v27, %v28 : i8
  %v30 = arith.constant 7 : i8
  %v31 = arith.divui %v3, %v30 : i8
  %v32 = arith.constant 10 : i8
  %v33 = arith.remsi %v3, %v32 : i8
  %v34 = arith.addi %v31, %v33 : i8
  %v35 = arith.xori %v29, %v34 : i8
  %v36 = arith.extui %v35 : i8 to i64
  affine.store %v36, %out[1, symbol(%i)] : !out // 1: i8 quotients
  %v37 = math.ctpop %v3 : i8
  %v38 = math.absi %v1 : i8
  %v39 = arith.muli %v37, %v38 : i8
  %v40 = math.ctlz %v3 : i8
  %v41 = arith.addi %v39, %v40 : i8
  %v42 = math.cttz %v3 : i8
  %v43 = arith.xori %v41, %v42 : i8
  %v44:2 = arith.mulsi_extended %v1, %v2 : i8
  %v45 = arith.addi %v43, %v44#1 : i8
  %v46 = arith.extui %v45 : i8 to i64
  affine.store %v46, %out[2, symbol(%i)] : !out // 2: i8 counts of bits and high halves
  // i16
  %v47 = arith.trunci %x : i64 to i16
  %v48 = arith.trunci %y : i64 to i16
  %v49 = arith.muli %v47, %v48 : i16
  %v50 = arith.constant 7 : i16
  %v51 = arith.andi %v48, %v50 : i16
  %v52 = arith.shrsi %v49, %v51 : i16
  %v53 = arith.shli %v47, %v51 : i16
  %v54 = arith.addi %v52, %v53 : i16
  %v55 = arith.shrui %v49, %v51 : i16
  %v56 = arith.subi %v54, %v55 : i16
  %v57 = arith.maxsi %v49, %v47 : i16
  %v58 = arith.xori %v56, %v57 : i16
  %v59 = arith.minui %v49, %v48 : i16
  %v60 = arith.addi %v58, %v59 : i16
  %v61 = arith.cmpi slt, %v49, %v47 : i16
  %v62 = arith.select %v61, %v60, %v49 : i16
  %v63 = arith.extui %v62 : i16 to i64
  affine.store %v63, %out[3, symbol(%i)] : !out // 3: i16 products, shifts and comparisons
  // i24
  %v64 = arith.trunci %x : i64 to i24
  %v65 = arith.trunci %y : i64 to i24
  %v66 = arith.muli %v64, %v65 : i24
  %v67 = arith.constant 7 : i24
  %v68 = arith.andi %v65, %v67 : i24
  %v69 = arith.shrsi %v66, %v68 : i24
  %v70 = arith.shli %v64, %v68 : i24
  %v71 = arith.addi %v69, %v70 : i24
  %v72 = arith.shrui %v66, %v68 : i24
  %v73 = arith.subi %v71, %v72 : i24
  %v74 = arith.maxsi %v66, %v64 : i24
  %v75 = arith.xori %v73, %v74 : i24
  %v76 = arith.minui %v66, %v65 : i24
  %v77 = arith.addi %v75, %v76 : i24
  %v78 = arith.cmpi slt, %v66, %v64 : i24
  %v79 = arith.select %v78, %v77, %v66 : i24
  %v80 = arith.extui %v79 : i24 to i64
  affine.store %v80, %out[4, symbol(%i)] : !out // 4: i24 products, shifts and comparisons
  // i32
  %v81 = arith.trunci %x : i64 to i32
  %v82 = arith.trunci %y : i64 to i32
  %v83 = arith.muli %v81, %v82 : i32
  %v84 = arith.constant 7 : i32
  %v85 = arith.andi %v82, %v84 : i32
  %v86 = arith.shrsi %v83, %v85 : i32
  %v87 = arith.shli %v81, %v85 : i32
  %v88 = arith.addi %v86, %v87 : i32
  %v89 = arith.shrui %v83, %v85 : i32
  %v90 = arith.subi %v88, %v89 : i32
  %v91 = arith.maxsi %v83, %v81 : i32
  %v92 = arith.xori %v90, %v91 : i32
  %v93 = arith.minui %v83, %v82 : i32
  %v94 = arith.addi %v92, %v93 : i32
  %v95 = arith.cmpi slt, %v83, %v81 : i32
  %v96 = arith.select %v95, %v94, %v83 : i32
  %v97 = arith.extui %v96 : i32 to i64
  affine.store %v97, %out[5, symbol(%i)] : !out // 5: i32 products, shifts and comparisons
  %v98 = arith.constant 20 : i32
  %v99 = arith.shrsi %v82, %v98 : i32
  %v100 = arith.constant 1 : i32
  %v101 = arith.ori %v99, %v100 : i32
  %v102 = arith.constant 16 : i32
  %v103 = arith.andi %v82, %v102 : i32
  %v104 = arith.constant 1 : i32
  %v105 = arith.ori %v103, %v104 : i32
  %v106 = arith.shrsi %v83, %v105 : i32
  %v107 = arith.divsi %v106, %v101 : i32
  %v108 = arith.remui %v106, %v101 : i32
  %v109 = arith.addi %v107, %v108 : i32
  %v110 = arith.constant 7 : i32
  %v111 = arith.divui %v83, %v110 : i32
  %v112 = arith.constant 10 : i32
  %v113 = arith.remsi %v83, %v112 : i32
  %v114 = arith.addi %v111, %v113 : i32
  %v115 = arith.xori %v109, %v114 : i32
  %v116 = arith.extui %v115 : i32 to i64
  affine.store %v116, %out[6, symbol(%i)] : !out // 6: i32 quotients
  %v117 = math.ctpop %v83 : i32
  %v118 = math.absi %v81 : i32
  %v119 = arith.muli %v117, %v118 : i32
  %v120 = math.ctlz %v83 : i32
  %v121 = arith.addi %v119, %v120 : i32
  %v122 = math.cttz %v83 : i32
  %v123 = arith.xori %v121, %v122 : i32
  %v124:2 = arith.mulsi_extended %v81, %v82 : i32
  %v125 = arith.addi %v123, %v124#1 : i32
  %v126 = arith.extui %v125 : i32 to i64
  affine.store %v126, %out[7, symbol(%i)] : !out // 7: i32 counts of bits and high halves
  // i40
  %v127 = arith.trunci %x : i64 to i40
  %v128 = arith.trunci %y : i64 to i40
  %v129 = arith.muli %v127, %v128 : i40
  %v130 = arith.constant 7 : i40
  %v131 = arith.andi %v128, %v130 : i40
  %v132 = arith.shrsi %v129, %v131 : i40
  %v133 = arith.shli %v127, %v131 : i40
  %v134 = arith.addi %v132, %v133 : i40
  %v135 = arith.shrui %v129, %v131 : i40
  %v136 = arith.subi %v134, %v135 : i40
  %v137 = arith.maxsi %v129, %v127 : i40
  %v138 = arith.xori %v136, %v137 : i40
  %v139 = arith.minui %v129, %v128 : i40
  %v140 = arith.addi %v138, %v139 : i40
  %v141 = arith.cmpi slt, %v129, %v127 : i40
  %v142 = arith.select %v141, %v140, %v129 : i40
  %v143 = arith.extui %v142 : i40 to i64
  affine.store %v143, %out[8, symbol(%i)] : !out // 8: i40 products, shifts and comparisons
  %v144 = arith.constant 25 : i40
  %v145 = arith.shrsi %v128, %v144 : i40
  %v146 = arith.constant 1 : i40
  %v147 = arith.ori %v145, %v146 : i40
  %v148 = arith.constant 16 : i40
  %v149 = arith.andi %v128, %v148 : i40
  %v150 = arith.constant 1 : i40
  %v151 = arith.ori %v149, %v150 : i40
  %v152 = arith.shrsi %v129, %v151 : i40
  %v153 = arith.divsi %v152, %v147 : i40
  %v154 = arith.remui %v152, %v147 : i40
  %v155 = arith.addi %v153, %v154 : i40
  %v156 = arith.constant 7 : i40
  %v157 = arith.divui %v129, %v156 : i40
  %v158 = arith.constant 10 : i40
  %v159 = arith.remsi %v129, %v158 : i40
  %v160 = arith.addi %v157, %v159 : i40
  %v161 = arith.xori %v155, %v160 : i40
  %v162 = arith.extui %v161 : i40 to i64
  affine.store %v162, %out[9, symbol(%i)] : !out // 9: i40 quotients
  // i64
  %v163 = arith.muli %x, %y : i64
  %v164 = arith.constant 63 : i64
  %v165 = arith.andi %y, %v164 : i64
  %v166 = arith.shrsi %v163, %v165 : i64
  %v167 = arith.shli %x, %v165 : i64
  %v168 = arith.addi %v166, %v167 : i64
  %v169 = arith.shrui %v163, %v165 : i64
  %v170 = arith.subi %v168, %v169 : i64
  %v171 = arith.maxsi %v163, %x : i64
  %v172 = arith.xori %v170, %v171 : i64
  %v173 = arith.minui %v163, %y : i64
  %v174 = arith.addi %v172, %v173 : i64
  %v175 = arith.cmpi slt, %v163, %x : i64
  %v176 = arith.select %v175, %v174, %v163 : i64
  affine.store %v176, %out[10, symbol(%i)] : !out // 10: i64 products, shifts and comparisons
  %v177 = arith.constant 40 : i64
  %v178 = arith.shrsi %y, %v177 : i64
  %v179 = arith.constant 1 : i64
  %v180 = arith.ori %v178, %v179 : i64
  %v181 = arith.constant 32 : i64
  %v182 = arith.andi %y, %v181 : i64
  %v183 = arith.constant 1 : i64
  %v184 = arith.ori %v182, %v183 : i64
  %v185 = arith.shrsi %v163, %v184 : i64
  %v186 = arith.divsi %v185, %v180 : i64
  %v187 = arith.remui %v185, %v180 : i64
  %v188 = arith.addi %v186, %v187 : i64
  %v189 = arith.constant 7 : i64
  %v190 = arith.divui %v163, %v189 : i64
  %v191 = arith.constant 10 : i64
  %v192 = arith.remsi %v163, %v191 : i64
  %v193 = arith.addi %v190, %v192 : i64
  %v194 = arith.xori %v188, %v193 : i64
  affine.store %v194, %out[11, symbol(%i)] : !out // 11: i64 quotients
  %v195 = math.ctpop %v163 : i64
  %v196 = math.absi %x : i64
  %v197 = arith.muli %v195, %v196 : i64
  %v198 = math.ctlz %v163 : i64
  %v199 = arith.addi %v197, %v198 : i64
  %v200 = math.cttz %v163 : i64
  %v201 = arith.xori %v199, %v200 : i64
  %v202:2 = arith.mulsi_extended %x, %y : i64
  %v203 = arith.addi %v201, %v202#1 : i64
  affine.store %v203, %out[12, symbol(%i)] : !out // 12: i64 counts of bits and high halves
  // i128
  %v204 = arith.extsi %x : i64 to i128
  %v205 = arith.extsi %y : i64 to i128
  %v206 = arith.muli %v204, %v205 : i128
  %v207 = arith.constant 127 : i128
  %v208 = arith.andi %v205, %v207 : i128
  %v209 = arith.shrsi %v206, %v208 : i128
  %v210 = arith.shli %v204, %v208 : i128
  %v211 = arith.addi %v209, %v210 : i128
  %v212 = arith.shrui %v206, %v208 : i128
  %v213 = arith.subi %v211, %v212 : i128
  %v214 = arith.maxsi %v206, %v204 : i128
  %v215 = arith.xori %v213, %v214 : i128
  %v216 = arith.minui %v206, %v205 : i128
  %v217 = arith.addi %v215, %v216 : i128
  %v218 = arith.cmpi slt, %v206, %v204 : i128
  %v219 = arith.select %v218, %v217, %v206 : i128
  %v220 = arith.constant 64 : i128
  %v221 = arith.shrui %v219, %v220 : i128
  %v222 = arith.xori %v219, %v221 : i128
  %v223 = arith.trunci %v222 : i128 to i64
  affine.store %v223, %out[13, symbol(%i)] : !out // 13: i128 products, shifts and comparisons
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
  %none = arith.constant dense<0> : vector<14xi32>
  %counts = affine.for %row = 0 to 14 iter_args(%all = %none) -> vector<14xi32> {
    %count = affine.for %i = 0 to 256 iter_args(%n = %zero) -> i32 {
      %a = memref.load %host[%row, %i] : !out
      %b = memref.load %device[%row, %i] : !out
      %differs = arith.cmpi ne, %a, %b : i64
      %one = arith.extui %differs : i1 to i32
      %more = arith.addi %n, %one : i32
      affine.yield %more : i32
    }
    %next = vector.insert %count, %all[%row] : i32 into vector<14xi32>
    affine.yield %next : vector<14xi32>
  }
  vector.print %counts : vector<14xi32>
  return
}
